import { boardTextSchema } from '@puzzle/engine';
import * as z from 'zod/mini';
import { BOOSTERS } from '../action';
import { MAX_SIDE, MIN_SIDE } from '../board/layout';
import { COLORS, DIRECTIONS, SPECIALS } from '../piece';
import type { AnyMechanic } from '../plug-in/mechanic';
import { MAX_PLUG_INS } from '../plug-in/roster';
import { COUNTED, MAX_MOVES, type OpenConfig } from './config';

const MAX_POINTS = 1_000_000;
const MAX_TARGET = 1_000_000_000;
const MAX_WEIGHT = 100;
const MAX_BOOSTERS = 999;

const whole = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.minimum(min), z.maximum(max));
const list = <T>(item: z.ZodMiniType<T>, min: number, max: number): z.ZodMiniType<T[] | undefined> =>
  z.optional(z.array(item).check(z.minLength(min), z.maxLength(max)));
/** Optional fields that are all of one kind. */
const each = (fields: readonly string[], value: z.ZodMiniType): Record<string, z.ZodMiniType> =>
  Object.fromEntries(fields.map((field) => [field, z.optional(value)]));

function schemaWith(plugIns: readonly string[]): z.ZodMiniType {
  const reward = z.enum([...SPECIALS, 'line']);
  const direction = z.enum(DIRECTIONS);
  const [moveCount, target] = [whole(1, MAX_MOVES), whole(1, MAX_TARGET)];
  // Enums of one value, since zod's literals would add to every game's download.
  const goal = z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(['score']), count: target }),
    z.strictObject({ type: z.enum(['color']), color: z.enum(COLORS), count: target }),
    z.strictObject({ type: z.enum([...COUNTED, ...plugIns]), count: z.optional(target) }),
    z.strictObject({ type: z.enum(['made', 'fired']), special: z.optional(reward), count: target }),
  ]);
  const arrival = z.strictObject({
    type: z.enum(['item', 'ice', ...plugIns]),
    count: moveCount,
    every: moveCount,
    token: z.optional(z.string()),
  });
  const cycle = z.array(direction).check(z.minLength(1), z.maxLength(16));
  const points = ['piece', 'four', 'corner', 'five', 'square', 'special', 'obstacle', 'treasure', 'item', 'spareMove'];
  return z.strictObject({
    mechanics: list(z.string(), 0, MAX_PLUG_INS),
    ...each(['rows', 'cols'], whole(MIN_SIDE, MAX_SIDE)),
    colors: z.optional(whole(3, COLORS.length)),
    weights: z.optional(z.strictObject(each(COLORS, whole(0, MAX_WEIGHT)))),
    board: z.optional(boardTextSchema),
    moves: z.optional(moveCount),
    milestones: z.optional(z.strictObject({ first: target, growth: target, moves: moveCount })),
    goals: list(goal, 0, 16),
    specials: z.optional(z.strictObject(each(['four', 'corner', 'five', 'square'], reward))),
    startSpecials: list(reward, 0, 16),
    firing: z.optional(z.enum(['match', 'tap'])),
    boosters: z.optional(z.strictObject(each(BOOSTERS, whole(0, MAX_BOOSTERS)))),
    stoppable: z.optional(z.boolean()),
    gravity: z.optional(
      z.union(
        [direction, z.strictObject({ cycle, every: moveCount })],
        `must be ${DIRECTIONS.join(', ')} or { cycle: a list of those, every: a number of moves }`,
      ),
    ),
    arrivals: list(arrival, 0, 4),
    scoring: z.optional(
      z.strictObject({
        ...each(points, whole(0, MAX_POINTS)),
        waves: list(whole(0, 1000), 1, 32),
        waveStep: z.optional(whole(0, 1000)),
      }),
    ),
  });
}

const schemas = new WeakMap<readonly AnyMechanic[], z.ZodMiniType>();

/** The shape of a config whose goals and arrivals may name these plug-ins. */
export function configSchema(available: readonly AnyMechanic[]): z.ZodMiniType<OpenConfig> {
  const names = (): string[] => [...new Set(available.map((mechanic) => mechanic?.name))];
  const isOwn = (name: string): boolean => typeof name === 'string' && !/^(score|color|made|fired)$/.test(name);
  if (!schemas.has(available)) schemas.set(available, schemaWith(names().filter(isOwn)));
  return schemas.get(available) as z.ZodMiniType<OpenConfig>;
}
