import * as z from 'zod/mini';

/** The outline of a stored record. Its core judges the config and the moves. */
export const recordSchema = z.looseObject({
  rules: z.string(),
  version: z.int(),
  config: z.unknown(),
  seed: z.number(),
  moves: z.array(z.unknown()),
});
