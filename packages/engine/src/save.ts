import * as z from 'zod/mini';
import { fail, ok, type Result } from './result';
import { parseJson, validate } from './validate';
import { checkVersion } from './version';

/** Which rules made a record or a save. */
export interface Stamp {
  readonly RULES: string;
  readonly VERSION: number;
}

const stampSchema = z.object({ rules: z.string(), version: z.int().check(z.minimum(1)) });

/** Checked before the rest, since data from other or newer rules may have any shape. */
export function checkStamp(stamp: Stamp, input: unknown, name: string, code: string): Result<number> {
  const found = validate(stampSchema, input, name, code);
  if (!found.ok) return found;
  const { rules, version } = found.value;
  if (rules !== stamp.RULES) {
    return fail('wrong-rules', `${name}.rules is ${JSON.stringify(rules.slice(0, 40))}, not "${stamp.RULES}"`);
  }
  return checkVersion(stamp.VERSION, version, `${name}.version`);
}

/** The first half of a core's `deserialize`: JSON text, its stamp, then its shape. */
export function readSave<T>(stamp: Stamp, schema: z.ZodMiniType<T>, text: unknown): Result<T & { version: number }> {
  const json = parseJson(text, 'save', 'invalid-save');
  if (!json.ok) return json;
  const version = checkStamp(stamp, json.value, 'save', 'invalid-save');
  if (!version.ok) return version;
  const save = validate(schema, json.value, 'save', 'invalid-save');
  return save.ok ? ok({ ...save.value, version: version.value }) : save;
}
