import * as z from 'zod/mini';
import type { Config, OpenConfig } from '../config/config';
import { configSchema } from '../config/config-schema';
import type { Available } from '../config/read-level';

export interface PackLevel<C = Config> {
  /** Permanent, and unique in its pack. */
  readonly id: string;
  readonly name: string;
  /** Complete: the pack's defaults are merged in. */
  readonly config: C;
  /** The scores for two and three stars. Any win is one. */
  readonly stars?: readonly [two: number, three: number];
  readonly tip?: string;
  /** Marks a level that is harder than those around it. It changes no rule. */
  readonly hard?: boolean;
}

export interface Pack<C = Config> {
  readonly name: string;
  readonly levels: readonly PackLevel<C>[];
}

interface PackFile<Level> {
  readonly name: string;
  readonly defaults?: OpenConfig;
  readonly levels: readonly Level[];
}

/** In characters. */
export const MAX_PACK_TEXT = 1_000_000;
const MAX_PACK_LEVELS = 500;

const text = (max: number): z.ZodMiniType<string> => z.string().check(z.minLength(1), z.maxLength(max));

/** A list, since zod's tuples would add to every game's download. */
const twoScores = (): z.ZodMiniType<[number, number]> =>
  z.array(z.int().check(z.minimum(0))).check(z.minLength(2), z.maxLength(2)) as z.ZodMiniType as z.ZodMiniType<
    [number, number]
  >;

// Functions, so that a bundle that reads no pack builds no schema.

export const levelSchema = (available: Available): z.ZodMiniType<PackLevel<OpenConfig>> =>
  z.strictObject({
    id: text(64),
    name: text(100),
    config: configSchema(available),
    stars: z.optional(twoScores()),
    tip: z.optional(text(500)),
    hard: z.optional(z.boolean()),
  });

export const packSchema = <Level>(available: Available, level: z.ZodMiniType<Level>): z.ZodMiniType<PackFile<Level>> =>
  z.strictObject({
    $schema: z.optional(z.string()),
    name: text(100),
    defaults: z.optional(configSchema(available)),
    levels: z.array(level).check(z.minLength(1), z.maxLength(MAX_PACK_LEVELS)),
  });
