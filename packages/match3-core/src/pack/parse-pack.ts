import { type Failure, fail, jsonError, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { OpenConfig } from '../config/config';
import { type Available, readLevel } from '../config/read-level';
import { chooseRoster } from '../plug-in/roster';
import { levelSchema, MAX_PACK_TEXT, type Pack, type PackLevel, packSchema } from './schema';

type Level = PackLevel<OpenConfig>;

const invalid = (message: string): Failure => fail('invalid-pack', message);

/** How messages name a level: its place in the pack, from 1, and its id if it has one. */
export const levelLabel = (index: number, id: unknown): string =>
  `level ${index + 1}${typeof id === 'string' ? ` (${JSON.stringify(id.slice(0, 64))})` : ''}`;

function withDefaults(defaults: OpenConfig, own: OpenConfig): OpenConfig {
  const merged = { ...defaults, ...own };
  if (merged.scoring) merged.scoring = { ...defaults.scoring, ...own.scoring };
  if (merged.specials) merged.specials = { ...defaults.specials, ...own.specials };
  return merged;
}

function complete(available: Available, level: Level, defaults: OpenConfig, earlier: readonly Level[]): Result<Level> {
  const duplicate = earlier.findIndex(({ id }) => id === level.id);
  if (duplicate >= 0) return invalid(`id is already that of level ${duplicate + 1}`);
  if (level.stars && level.stars[0] > level.stars[1]) return invalid('stars must have the lower score first');
  const config = withDefaults(defaults, level.config);
  const read = readLevel(config, available);
  return read.ok ? ok({ ...level, config }) : read;
}

export function parsePackWith(available: Available, text: string): Result<Pack<OpenConfig>> {
  if (typeof text !== 'string') return invalid('pack must be text');
  if (text.length > MAX_PACK_TEXT) return invalid(`pack must have at most ${MAX_PACK_TEXT} characters`);
  const json = text.replace(/^\uFEFF+/, '');
  const error = jsonError(json);
  if (error) return invalid(`pack is not valid JSON at ${error}`);
  const data = JSON.parse(json);
  // Before the shape, which would call the goal of a missing plug-in unknown.
  const roster = chooseRoster(data?.defaults?.mechanics, available);
  if (!roster.ok) return roster;
  const file = validate(packSchema(available, z.unknown()), data, 'pack', 'invalid-pack');
  if (!file.ok) return file;

  const { name, defaults = {} } = file.value;
  const schema = levelSchema(available);
  const levels: Level[] = [];
  for (const [index, entry] of file.value.levels.entries()) {
    const needs = chooseRoster((entry as Level | null)?.config?.mechanics, available);
    const shaped = !needs.ok ? needs : validate(schema, entry, 'it', 'invalid-pack');
    const level = shaped.ok ? complete(available, shaped.value, defaults, levels) : shaped;
    if (!level.ok) {
      const label = levelLabel(index, (entry as Level | null)?.id);
      return fail(level.error.code, `${label}: ${level.error.message.replace(/^it\./, '')}`);
    }
    levels.push(level.value);
  }
  return ok({ name, levels });
}
