import { boardTextSchema } from '@puzzle/engine';
import * as z from 'zod/mini';
import { MAX_TIERS, PIECE_NAME, type Piece } from '../piece';
import type { OpenConfig } from './config';
import { MAX_SIZE, MIN_SIZE } from './parse-board';

const MAX_MOVES = 10_000;
export const MAX_QUEUE = 1000;
export const MAX_STORAGE = 8;
export const MAX_GOALS = 10;
const MAX_PEOPLE = 1e9;

const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.minimum(min), z.maximum(max));
const listOf = <T>(item: z.ZodMiniType<T>, min: number, max: number): z.ZodMiniType<T[]> =>
  z.array(item).check(z.minLength(min), z.maxLength(max));

const isPiece = (value: unknown): boolean =>
  typeof value === 'string'
    ? PIECE_NAME.test(value)
    : Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_TIERS;

export const pieceSchema: z.ZodMiniType<Piece> = z.custom<Piece>(
  isPiece,
  `must be a tier from 1 to ${MAX_TIERS}, "wildcard", "remover", "wanderer", or a chain's letter and a tier`,
);

const side = z.optional(whole(MIN_SIZE, MAX_SIZE));
const populations = listOf(whole(1, MAX_PEOPLE), 2, MAX_TIERS);
const groupSize = z.optional(whole(2, MAX_SIZE ** 2));
const weight = z.number().check(z.minimum(0), z.maximum(1e6));
const price = whole(1, 1000);
const count = whole(1, 1e12);

const goalSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('population'), count }),
  z.strictObject({ type: z.literal('build'), tier: whole(1, MAX_TIERS), chain: z.optional(z.string()), count }),
  z.strictObject({ type: z.literal('rubble'), count: z.optional(count) }),
  z.strictObject({ type: z.literal('trap'), count }),
]);

const oddsSchema = z.strictObject({
  from: whole(0, 1e12),
  weights: listOf(weight, 1, MAX_TIERS),
  pieces: z.optional(z.record(z.string(), weight)),
});

export const configSchema = z.strictObject({
  size: side,
  rows: side,
  cols: side,
  board: z.optional(boardTextSchema),
  queue: z.optional(listOf(pieceSchema, 0, MAX_QUEUE)),
  queueLength: z.optional(whole(1, MAX_QUEUE)),
  tiers: z.optional(whole(2, MAX_TIERS)),
  populations: z.optional(populations),
  groupSize,
  odds: z.optional(listOf(oddsSchema, 1, 50)),
  jokerPrices: z.optional(listOf(price, 0, MAX_TIERS)),
  jokers: z.optional(whole(0, 1000)),
  storage: z.optional(whole(0, MAX_STORAGE)),
  prices: z.optional(z.record(z.string(), price)),
  chains: z.optional(z.record(z.string(), z.strictObject({ populations, groupSize }))),
  trapped: z.optional(pieceSchema),
  mergesClearRubble: z.optional(z.boolean()),
  goals: z.optional(listOf(goalSchema, 0, MAX_GOALS)),
  moves: z.optional(whole(1, MAX_MOVES)),
}) as z.ZodMiniType<OpenConfig>;
