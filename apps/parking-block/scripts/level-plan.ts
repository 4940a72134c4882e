/** What the generator is asked for at one level. */
export interface LevelPlan {
  readonly number: number;
  readonly moves: number;
  readonly trucks: boolean;
  readonly walls: boolean;
  /** Whether cars that play no part stay parked, since an easy board is nearly empty without them. */
  readonly keepSpare: boolean;
}

export const FIRST_TRUCK_LEVEL = 6;
export const FIRST_WALL_LEVEL = 21;

/** A chapter a line. The curve dips where a new piece arrives, and for a breather as a chapter opens. */
const OPTIMA = [
  [2, 3, 4, 4, 5, 3, 5, 6, 6, 7],
  [6, 7, 7, 8, 8, 9, 9, 10, 10, 10],
  [6, 9, 11, 12, 12, 13, 13, 14, 14, 15],
  [14, 15, 16, 16, 17, 18, 18, 19, 20, 20],
  [19, 21, 22, 23, 24, 25, 26, 27, 28, 29],
  [28, 30, 31, 32, 33, 34, 36, 38, 40, 42],
];

/** Three walled levels in a row teach walls. From then on every other level has them. */
const hasWalls = (number: number): boolean =>
  number >= FIRST_WALL_LEVEL && (number < FIRST_WALL_LEVEL + 3 || number % 2 === 0);

export const LEVEL_PLANS: readonly LevelPlan[] = OPTIMA.flat().map((moves, index) => {
  const number = index + 1;
  return { number, moves, trucks: number >= FIRST_TRUCK_LEVEL, walls: hasWalls(number), keepSpare: number <= 7 };
});
