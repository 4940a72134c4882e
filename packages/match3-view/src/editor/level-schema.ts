import * as z from 'zod/mini';

/** The fields beside a level's config, within the limits of a pack, so that any level can be exported. */
export const levelFields = {
  name: z.string().check(z.maxLength(100)),
  stars: z.optional(z.array(z.int().check(z.minimum(0))).check(z.minLength(2), z.maxLength(2))),
  tip: z.optional(z.string().check(z.minLength(1), z.maxLength(500))),
  hard: z.optional(z.boolean()),
};
