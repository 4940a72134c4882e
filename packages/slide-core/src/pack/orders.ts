import { Random } from '@puzzle/engine';
import type { Peak } from '../generator/climb';
import type { Pieces } from '../generator/mutate';
import { FLOORS, GRADES, type GradeName } from '../grade/scale';

export interface PackPlan {
  readonly grade: GradeName;
  readonly seed: number;
  readonly size: number;
  /** Whether some boards may have walls. */
  readonly walls: boolean;
}

/** What one search is asked for. */
export interface Order extends Pieces {
  readonly grade: GradeName;
  readonly seed: number;
  readonly difficulty: number;
  /** Spare vehicles stay up to this count, since an easy board is nearly empty without them. */
  readonly fewestVehicles: number;
  /** The fewest cells between the hero and the exit. A long drive out shows a newcomer which way to go. */
  readonly drive: number;
  /** A hard board to search around, in place of a random one. */
  readonly start?: Peak;
}

export const USUAL_DIFFICULTY_A_MOVE = 1.15;

export const usualMoves = ({ difficulty }: Order): number => Math.round(difficulty / USUAL_DIFFICULTY_A_MOVE);

const LOWEST_DIFFICULTY = 3;
const HIGHEST_DIFFICULTY = 47;

/** Its multiples fall evenly between 0 and 1, however many are taken. */
const GOLDEN_RATIO = 0.618033988749895;

/** The orders of a pack cover its grade evenly, and vary what the boards hold. */
export function orderOf({ grade, seed, size, walls }: PackPlan, job: number): Order {
  const rank = GRADES.indexOf(grade);
  const random = new Random(new Random(seed).next() + job * GRADES.length + rank);
  const floor = Math.max(FLOORS[rank], LOWEST_DIFFICULTY);
  const place = (job * GOLDEN_RATIO) % 1;
  // The hardest boards are few, so the last grade thins out towards its top.
  const difficulty =
    rank === GRADES.length - 1
      ? floor + (HIGHEST_DIFFICULTY - floor) * place * place
      : floor + (FLOORS[rank + 1] - floor) * place;
  return {
    grade,
    difficulty,
    size,
    seed: random.next(),
    walls: random.below(2) === 0 && walls,
    // Cars alone seldom make a hard board.
    trucks: random.below(8) > 0 || rank > 1,
    fewestVehicles: size + Math.min(rank * 2, 3) + random.below(size - 2),
    drive: Math.max(1, 3 - rank),
  };
}
