import { Random } from '@puzzle/engine';
import { lotFrom } from '../cluster/lane-board';
import { Climb, type Peak } from '../generator/climb';
import { FLOORS, GRADES, type GradeName } from '../grade/scale';
import { type Candidate, candidateAt, makeCandidate } from './candidate';
import { Families } from './families';
import { type Order, usualMoves } from './orders';

export interface Finds {
  /** Boards of the order's grade, the nearest to its difficulty first. */
  readonly candidates: readonly Candidate[];
  /** Where later searches may start. */
  readonly peaks: readonly Peak[];
}

/** The grades whose boards are too few for fresh climbs to fill a pack. */
const SCARCE_GRADES: readonly GradeName[] = ['Expert', 'Grand Master'];

const WORK_FROM_RANDOM = 1_000_000;
const WORK_FROM_PEAK = 150_000;
const MOST_GRADED = 4;

/** As shares of a grade's lowest difficulty: the moves of a peak worth starting from, and of one worth grading. */
const LOWEST_TO_KEEP = 0.65;
const LOWEST_TO_GRADE = 0.74;

/** The peaks that a short walk meets, but for lower relatives of a higher one or of its start. */
function peaksAround(order: Order, lowest: number, random: Random): Peak[] {
  const { start } = order;
  const climb = new Climb(order, random);
  if (start) climb.wanderFrom(start, lowest);
  const met = start ? [start] : [];
  while (climb.work < (start ? WORK_FROM_PEAK : WORK_FROM_RANDOM)) {
    const peak = climb.step(lowest);
    if (peak) met.push(peak);
  }
  const families = new Families();
  const peaks: Peak[] = [];
  for (const peak of met.sort((a, b) => b.moves - a.moves)) {
    const lot = lotFrom(peak.board);
    if (families.hasRelativeOf(lot)) continue;
    families.add(lot);
    if (peak !== start) peaks.push(peak);
  }
  return peaks;
}

/** One search for a pack. It depends on nothing but its order, so any thread may run it. */
export function fillOrder(order: Order): Finds {
  if (!SCARCE_GRADES.includes(order.grade)) {
    const candidate = makeCandidate(order);
    return { candidates: candidate ? [candidate] : [], peaks: [] };
  }
  const floor = FLOORS[GRADES.indexOf(order.grade)];
  const random = new Random(order.seed);
  const peaks = peaksAround(order, Math.floor(floor * LOWEST_TO_KEEP), random);
  const wanted = usualMoves(order);
  const candidates = peaks
    .filter(({ moves }) => moves >= floor * LOWEST_TO_GRADE)
    .sort((a, b) => Math.abs(a.moves - wanted) - Math.abs(b.moves - wanted))
    .slice(0, MOST_GRADED)
    .flatMap((peak) => candidateAt(peak, peak.moves, order, random) ?? [])
    .filter(({ grade }) => grade === order.grade)
    .sort((a, b) => Math.abs(a.difficulty - order.difficulty) - Math.abs(b.difficulty - order.difficulty));
  return { candidates, peaks };
}
