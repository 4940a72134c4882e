import { checkSeed, fail, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';

export const MIN_SIZE = 4;
export const MAX_SIZE = 8;

export interface GenerateOptions {
  /** A 32-bit unsigned integer. The same options give the same board. Default 0. */
  readonly seed?: number;
  /** The cells along each side, from 4 to 8. Default 6. */
  readonly size?: number;
  /** The lowest optimum to accept: at most 60, or 200 above 6×6. Default 8, or `maxMoves` if that is lower. */
  readonly minMoves?: number;
  /** The highest optimum to accept. Seeds spread their boards up to it. By default there is no bound. */
  readonly maxMoves?: number;
  /** Whether the board has walls: at least one, or none. Default false. */
  readonly walls?: boolean;
  /** Whether vehicles may be three cells long. Default true. */
  readonly trucks?: boolean;
  /** Whether to leave in vehicles and walls whose removal keeps the optimum. Default false. */
  readonly keepSpare?: boolean;
  /** How many attempts, of 100 boards each, to make before failing with `not-found`. Default 20,000. */
  readonly attempts?: number;
  /** Called after each attempt, with the highest optimum met so far. */
  readonly onProgress?: (attempt: number, mostMoves: number) => void;
}

export type Settings = Required<GenerateOptions>;

const DEFAULT_MIN_MOVES = 8;

/** To matter to a board of two moves, a wall would have to stand in the hero's way. */
const FEWEST_MOVES_WITH_WALLS = 3;

/** Far past what a climb reaches, so asking for more would only use up the attempts. */
const movesCeiling = (size: number): number => (size <= 6 ? 60 : 200);

const positive = z.optional(z.int().check(z.minimum(1)));
const flag = z.optional(z.boolean());

const optionsSchema = z.strictObject({
  seed: z.optional(z.unknown()),
  size: z.optional(z.int().check(z.minimum(MIN_SIZE), z.maximum(MAX_SIZE))),
  minMoves: positive,
  maxMoves: positive,
  walls: flag,
  trucks: flag,
  keepSpare: flag,
  attempts: positive,
  onProgress: z.optional(z.custom((value) => typeof value === 'function')),
});

export function readSettings(options: GenerateOptions): Result<Settings> {
  const checked = validate(optionsSchema, options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  const {
    seed = 0,
    size = 6,
    maxMoves = Number.POSITIVE_INFINITY,
    minMoves = Math.min(DEFAULT_MIN_MOVES, maxMoves),
    walls = false,
    trucks = true,
    keepSpare = false,
    attempts = 20_000,
    onProgress = () => {},
  } = options;
  const checkedSeed = checkSeed(seed);
  if (!checkedSeed.ok) return checkedSeed;
  if (minMoves > maxMoves) return fail('invalid-options', 'options.minMoves must be at most options.maxMoves');
  if (minMoves > movesCeiling(size)) {
    return fail('invalid-options', `options.minMoves must be at most ${movesCeiling(size)} at size ${size}`);
  }
  const wallsMustMatter = walls && !keepSpare;
  if (wallsMustMatter && (size === MIN_SIZE || maxMoves < FEWEST_MOVES_WITH_WALLS)) {
    const boards = size === MIN_SIZE ? `a ${size}×${size} board` : 'a board of one or two moves';
    return fail('invalid-options', `options.walls needs options.keepSpare here: no wall makes ${boards} any longer`);
  }
  const lowest = wallsMustMatter ? Math.max(minMoves, FEWEST_MOVES_WITH_WALLS) : minMoves;
  return ok({ seed, size, minMoves: lowest, maxMoves, walls, trucks, keepSpare, attempts, onProgress });
}
