import * as z from 'zod/mini';

/** An object whose every value is a `value`. zod's own `record` would add 600 bytes to every game's download. */
export const tableOf = <T>(value: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> =>
  z.catchall(z.object({}), value);
