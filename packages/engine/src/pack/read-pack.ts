import * as z from 'zod/mini';
import { jsonError } from '../json-error';
import { type Failure, fail, ok, type Result } from '../result';
import { validate } from '../validate';
import { type AnyLevel, type AnyPack, levelSchema, MAX_PACK_TEXT, packSchema } from './schema';

/** What a core knows of its packs. */
export interface PackRules<Config> {
  readonly config: z.ZodMiniType<Config>;
  /** Looks at a config, or at the defaults, before its shape is checked. */
  readonly precheck?: (config: Partial<Config> | undefined) => Result<unknown>;
  /** Checks a level of the right shape, and gives its config with the pack's defaults merged in. */
  readonly complete: (level: AnyLevel<Config>, defaults: Config | undefined) => Result<Config>;
}

export const invalidPack = (message: string): Failure => fail('invalid-pack', message);

/** How messages name a level: its place in the pack, from 1, and its id if it has one. */
export const levelLabel = (index: number, id: unknown): string =>
  `level ${index + 1}${typeof id === 'string' ? ` (${JSON.stringify(id.slice(0, 64))})` : ''}`;

export function readPack<Config>(rules: PackRules<Config>, text: string): Result<AnyPack<Config>> {
  const { config, precheck = ok, complete } = rules;
  if (typeof text !== 'string') return invalidPack('pack must be text');
  if (text.length > MAX_PACK_TEXT) return invalidPack(`pack must have at most ${MAX_PACK_TEXT} characters`);
  const json = text.replace(/^\uFEFF+/, '');
  const error = jsonError(json);
  if (error) return invalidPack(`pack is not valid JSON at ${error}`);
  const data = JSON.parse(json);
  const usable = precheck(data?.defaults);
  const file = usable.ok ? validate(packSchema(config, z.unknown()), data, 'pack', 'invalid-pack') : usable;
  if (!file.ok) return file;

  const { name, defaults } = file.value;
  const schema = levelSchema(config);
  const levels: AnyLevel<Config>[] = [];
  function readLevel(entry: AnyLevel<Config> | null): Result<AnyLevel<Config>> {
    const needs = precheck(entry?.config);
    const level = needs.ok ? validate(schema, entry, 'it', 'invalid-pack') : needs;
    if (!level.ok) return level;
    const duplicate = levels.findIndex(({ id }) => id === level.value.id);
    if (duplicate >= 0) return invalidPack(`id is already that of level ${duplicate + 1}`);
    const whole = complete(level.value, defaults);
    return whole.ok ? ok({ ...level.value, config: whole.value }) : whole;
  }
  for (const [index, entry] of (file.value.levels as (AnyLevel<Config> | null)[]).entries()) {
    const level = readLevel(entry);
    if (!level.ok)
      return fail(level.error.code, `${levelLabel(index, entry?.id)}: ${level.error.message.replace(/^it\./, '')}`);
    levels.push(level.value);
  }
  return ok({ name, levels });
}
