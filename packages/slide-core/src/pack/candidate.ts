import { Random } from '@puzzle/engine';
import { Climb, type Peak } from '../generator/climb';
import { positionAt, spelled } from '../generator/finish';
import { withoutSpare } from '../generator/without-spare';
import { type Grade, grade } from '../grade/grade';
import { heroOf } from '../lot';
import { VERSION } from '../stamp';
import { stateOf } from '../state';
import { looksFull } from './looks';
import { type Order, USUAL_DIFFICULTY_A_MOVE, usualMoves } from './orders';

export interface Candidate extends Grade {
  readonly board: string;
}

/** A climb's work, of about half a second, after which the nearest board so far will do. */
const MOST_WORK = 5_000_000;
const MOST_PEAKS = 40;
const NEAR_ENOUGH = 0.75;
const TRIES_A_PEAK = 3;

export function candidateAt(peak: Peak, moves: number, order: Order, random: Random): Candidate | undefined {
  const position = positionAt(peak, moves, random);
  const hero = heroOf(position);
  if (position.cols - hero.col - hero.length < order.drive) return undefined;
  // In reading order, the spare vehicles that stay would all be at the bottom.
  const shuffled = { ...position, vehicles: random.shuffle([...position.vehicles]) };
  const lot = withoutSpare(shuffled, moves, order.fewestVehicles);
  if (!lot || !looksFull(lot)) return undefined;
  const graded = grade(stateOf(lot, VERSION));
  return graded.ok ? { board: spelled(lot), ...graded.value } : undefined;
}

/** Boards from one cluster, each with its moves corrected by how far the last one missed. */
function* candidatesBelow(peak: Peak, order: Order, random: Random): Generator<Candidate> {
  let difficultyAMove = USUAL_DIFFICULTY_A_MOVE;
  for (let tries = 0; tries < TRIES_A_PEAK; tries++) {
    const moves = Math.min(peak.moves, Math.round(order.difficulty / difficultyAMove));
    const candidate = candidateAt(peak, moves, order, random);
    if (candidate) yield candidate;
    if (moves === peak.moves && (candidate?.difficulty ?? 0) < order.difficulty) return;
    if (candidate) difficultyAMove = candidate.difficulty / moves;
  }
}

/** The board of the order's grade that comes nearest to its difficulty, if the search meets any. */
export function makeCandidate(order: Order): Candidate | undefined {
  const random = new Random(order.seed);
  const climb = new Climb(order, random);
  const miss = ({ difficulty }: Candidate): number => Math.abs(difficulty - order.difficulty);
  const firstWanted = Math.round(usualMoves(order) * 0.9);
  let wanted = firstWanted;
  let nearest: Candidate | undefined;
  for (let peaks = 0; peaks < MOST_PEAKS && climb.work < MOST_WORK; ) {
    const peak = climb.step(wanted);
    if (!peak) continue;
    peaks++;
    for (const candidate of candidatesBelow(peak, order, random)) {
      if (candidate.grade !== order.grade) continue;
      if (miss(candidate) <= NEAR_ENOUGH) return candidate;
      if (!nearest || miss(candidate) < miss(nearest)) nearest = candidate;
    }
    wanted = peak.moves + 1;
    if (peak.moves < order.difficulty) continue;
    if (nearest) break;
    // It is high enough, so its boards do not suit, and those of higher peaks would be much the same.
    climb.restart();
    wanted = firstWanted;
  }
  return nearest;
}
