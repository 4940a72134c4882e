// The shapes of requests, which are checked by them, and of answers. The OpenAPI description is made from both.
import * as z from 'zod/mini';
import type { ListIds, Membership, Page, Ranked, Refused } from '../answers';
import { ID } from '../ids';
import { LIMIT_NAMES } from '../limits';
import { POSITION } from '../store/position';
import { TAG } from '../store/tags';

const id = z.string().check(z.regex(ID, 'must be 32 hex digits'));
const tag = z.string().check(z.regex(TAG, 'must be 6 to 32 hex digits'));
const fromOne = z.int().check(z.minimum(1));
const seed = z.int().check(z.minimum(0), z.maximum(0xffff_ffff));
const pageKey = z.string().check(z.regex(POSITION, 'must be the "next" of an earlier page'));
const listFields = {
  rules: z.string(),
  version: fromOne,
  config: z.unknown().check(z.refine((config) => config !== undefined, 'is missing')),
};

export const recordSchema = z.object({ ...listFields, seed, moves: z.array(z.unknown()) });
export const scoreSchema = z.object({
  player: id,
  name: z.string(),
  record: recordSchema,
  keepName: z.optional(z.boolean()),
});
export const lookUpSchema = z.object({ ...listFields, seed: z.optional(seed) });
export const renameSchema = z.object({ name: z.string(), join: z.optional(z.boolean()) });

export const listPathSchema = z.object({ id });
export const recordPathSchema = z.object({ id, tag });
export const pageQuerySchema = z.object({
  limit: z.optional(z.string().check(z.regex(/^0*[1-9]\d*$/, 'must be a whole number from 1'))),
  after: z.optional(pageKey),
  around: z.optional(z.literal('me')),
});
export const deleteQuerySchema = z.object({ withdraw: z.optional(z.enum(['true', 'false'])) });

const standing = z.object({ id, rank: fromOne, place: fromOne, kept: z.optional(z.literal(false)) });

export const rankedSchema: z.ZodMiniType<Ranked> = z.object({
  score: z.number(),
  lists: z.object({ allTime: standing, seed: standing }),
  name: z.optional(z.string()),
});

export const membershipSchema: z.ZodMiniType<Membership> = z.object({
  name: z.optional(z.string()),
  withdrawn: z.boolean(),
});

export const listIdsSchema: z.ZodMiniType<ListIds> = z.object({
  allTime: z.object({ id }),
  seed: z.optional(z.object({ id })),
});

export const pageSchema: z.ZodMiniType<Page> = z.object({
  name: z.optional(z.string()),
  total: z.int(),
  entries: z.array(
    z.object({
      rank: fromOne,
      place: fromOne,
      name: z.string(),
      tag,
      score: z.number(),
      you: z.optional(z.literal(true)),
    }),
  ),
  next: z.optional(pageKey),
});

export const healthSchema = z.object({
  status: z.literal('ok'),
  rules: z.record(z.string(), fromOne),
  limits: z.object(Object.fromEntries(LIMIT_NAMES.map((name) => [name, z.int()]))),
});

export const refusedSchema: z.ZodMiniType<Refused> = z.object({
  error: z.object({ code: z.string(), message: z.string() }),
});
