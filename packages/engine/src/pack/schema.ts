import * as z from 'zod/mini';

/** A level as every core's packs hold it. What `stars` counts is the core's to say. */
export interface AnyLevel<Config> {
  readonly id: string;
  readonly name: string;
  readonly config: Config;
  readonly stars?: readonly [two: number, three: number];
  readonly tip?: string;
  readonly hard?: boolean;
}

export interface AnyPack<Config> {
  readonly name: string;
  readonly levels: readonly AnyLevel<Config>[];
}

interface PackFile<Config, Level> {
  readonly name: string;
  readonly defaults?: Config;
  readonly levels: readonly Level[];
}

/** In characters. */
export const MAX_PACK_TEXT = 1_000_000;
const MAX_PACK_LEVELS = 500;

const text = (max: number): z.ZodMiniType<string> => z.string().check(z.minLength(1), z.maxLength(max));

/** A list, since zod's tuples would add to every game's download. */
const twoNumbers = (): z.ZodMiniType<[number, number]> =>
  z.array(z.int().check(z.minimum(0))).check(z.minLength(2), z.maxLength(2)) as z.ZodMiniType as z.ZodMiniType<
    [number, number]
  >;

// Functions, so that a bundle that reads no pack builds no schema.

export const levelSchema = <Config>(config: z.ZodMiniType<Config>): z.ZodMiniType<AnyLevel<Config>> =>
  z.strictObject({
    id: text(64),
    name: text(100),
    config,
    stars: z.optional(twoNumbers()),
    tip: z.optional(text(500)),
    hard: z.optional(z.boolean()),
  }) as z.ZodMiniType<AnyLevel<Config>>;

export const packSchema = <Config, Level>(
  config: z.ZodMiniType<Config>,
  level: z.ZodMiniType<Level>,
): z.ZodMiniType<PackFile<Config, Level>> =>
  z.strictObject({
    $schema: z.optional(z.string()),
    name: text(100),
    defaults: z.optional(config),
    levels: z.array(level).check(z.minLength(1), z.maxLength(MAX_PACK_LEVELS)),
  });
