import * as z from 'zod/mini';
import { MAX_SIDE, MIN_SIDE } from '../board/layout';
import { COLORS, type Color, DIRECTIONS, type Direction, SPECIALS, type Special } from '../piece';

/** `line` is a row or a column clearer, whichever way the match runs. */
export type Reward = Special | 'line' | 'clearer';

const COUNTED = ['block', 'ice', 'chain', 'growth', 'tile', 'treasure', 'item'] as const;
export type Counted = (typeof COUNTED)[number];

export type Goal =
  | { readonly type: 'score'; readonly count: number }
  | { readonly type: 'color'; readonly color: Color; readonly count: number }
  /** With no `count`, all that there are. */
  | { readonly type: Counted; readonly count?: number };

export interface Scoring {
  /** For each gem or clearer that is cleared. 10 by default; the other points are 0. */
  readonly piece: number;
  /** For each match of that shape. */
  readonly four: number;
  readonly corner: number;
  readonly five: number;
  /** For each blast. */
  readonly special: number;
  /** For each layer of an obstacle. */
  readonly obstacle: number;
  readonly treasure: number;
  readonly item: number;
  readonly spareMove: number;
  /** The multipliers of a move's first waves. `[1]` by default. */
  readonly waves: readonly number[];
  /** What each later wave adds to the last of them. */
  readonly waveStep: number;
}

/** Pieces that come in with the refill: one after every `every` moves, until there have been `count`. */
export interface Arrival {
  readonly type: 'item' | 'ice';
  readonly count: number;
  readonly every: number;
}

/** `moves` more at a score of `first`, and again after each gap, which is `growth` longer than the one before. */
export interface Milestones {
  readonly first: number;
  readonly growth: number;
  readonly moves: number;
}

export interface Config {
  /** The board's own, else 8. */
  readonly rows?: number;
  readonly cols?: number;
  /** How many are dealt. 6 by default, or as many as the board uses if that is more. */
  readonly colors?: number;
  /** Text, or a list of its rows. */
  readonly board?: string | readonly string[];
  /** The move limit. None by default. */
  readonly moves?: number;
  readonly milestones?: Milestones;
  readonly goals?: readonly Goal[];
  /** What each shape of match leaves behind. Nothing by default. */
  readonly specials?: { readonly four?: Reward; readonly corner?: Reward; readonly five?: Reward };
  /** One direction, or directions in turn, each for `every` moves. */
  readonly gravity?: Direction | { readonly cycle: readonly Direction[]; readonly every: number };
  readonly arrivals?: readonly Arrival[];
  readonly scoring?: Partial<Scoring>;
}

export const MAX_MOVES = 999;
/** A score stops here, which keeps it exact and the milestones below it few. */
export const TOP_SCORE = 999_999_999_999;
const MAX_POINTS = 1_000_000;
const MAX_TARGET = 1_000_000_000;

const whole = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.minimum(min), z.maximum(max));
const list = <T>(item: z.ZodMiniType<T>, min: number, max: number): z.ZodMiniType<T[]> =>
  z.array(item).check(z.minLength(min), z.maxLength(max));

const side = z.optional(whole(MIN_SIDE, MAX_SIDE));
const points = z.optional(whole(0, MAX_POINTS));
const reward = z.optional(z.enum([...SPECIALS, 'line', 'clearer']));
const direction = z.enum(DIRECTIONS);
const moveCount = whole(1, MAX_MOVES);
const target = whole(1, MAX_TARGET);

const goal = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('score'), count: target }),
  z.strictObject({ type: z.literal('color'), color: z.enum(COLORS), count: target }),
  z.strictObject({ type: z.enum(COUNTED), count: z.optional(target) }),
]);

export const configSchema: z.ZodMiniType<Config> = z.strictObject({
  rows: side,
  cols: side,
  colors: z.optional(whole(3, COLORS.length)),
  board: z.optional(z.union([z.string(), z.array(z.string())], 'must be text or a list of rows')),
  moves: z.optional(moveCount),
  milestones: z.optional(z.strictObject({ first: target, growth: target, moves: moveCount })),
  goals: z.optional(list(goal, 0, 16)),
  specials: z.optional(z.strictObject({ four: reward, corner: reward, five: reward })),
  gravity: z.optional(
    z.union(
      [direction, z.strictObject({ cycle: list(direction, 1, 16), every: moveCount })],
      `must be ${DIRECTIONS.join(', ')} or { cycle: a list of those, every: a number of moves }`,
    ),
  ),
  arrivals: z.optional(
    list(z.strictObject({ type: z.enum(['item', 'ice']), count: moveCount, every: moveCount }), 0, 4),
  ),
  scoring: z.optional(
    z.strictObject({
      piece: points,
      four: points,
      corner: points,
      five: points,
      special: points,
      obstacle: points,
      treasure: points,
      item: points,
      spareMove: points,
      waves: z.optional(list(whole(0, 1000), 1, 32)),
      waveStep: z.optional(whole(0, 1000)),
    }),
  ),
});
