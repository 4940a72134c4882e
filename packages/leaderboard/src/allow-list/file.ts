import { jsonError, unwrap, validate } from '@puzzle/engine';
import { readInput } from '@puzzle/engine/cli';
import * as z from 'zod/mini';

const MAX_BYTES = 64 * 1_048_576;

/** A config that may be ranked with any seed. */
export interface AllowedList {
  readonly name: string;
  readonly rules: string;
  readonly config: unknown;
}

/** A puzzle for each day. */
export interface AllowedDailies {
  readonly name: string;
  readonly rules: string;
  /** The date of the first of `days`, as `YYYY-MM-DD`. */
  readonly from: string;
  /** They start again after the last. The seed `date` is the date's digits, such as 20270131. */
  readonly days: readonly { readonly config: unknown; readonly seed: number | 'date' }[];
}

/** What the JSON file of an allow-list holds. */
export interface AllowListFile {
  readonly format: 1;
  readonly lists?: readonly AllowedList[];
  readonly dailies?: readonly AllowedDailies[];
}

const named = {
  // A name is printed on the operator's terminal.
  name: z.string().check(z.regex(/^[^\p{Cc}]+$/u, 'must be one line of text')),
  rules: z.string(),
};
const config = z.custom((value) => value !== undefined, 'is missing');
const from = z.iso.date('must be a date such as 2027-01-31').check(z.startsWith('2', 'must be from the year 2000'));
const seed = z.union([z.uint32(), z.literal('date')], 'must be a whole number from 0 to 4294967295, or "date"');

const fileSchema: z.ZodMiniType<AllowListFile> = z.strictObject({
  format: z.literal(1),
  lists: z.optional(z.array(z.strictObject({ ...named, config }))),
  dailies: z.optional(
    z.array(z.strictObject({ ...named, from, days: z.array(z.strictObject({ config, seed })).check(z.minLength(1)) })),
  ),
});

export async function readAllowListFile(path: string): Promise<AllowListFile> {
  const text = await readInput(path, MAX_BYTES);
  const error = jsonError(text);
  if (error) throw new Error(`${path}, ${error}`);
  const file = unwrap(validate(fileSchema, JSON.parse(text), `${path}: allow-list`, 'invalid-allow-list'));
  if (!file.lists?.length && !file.dailies?.length) throw new Error(`${path} allows no game: give it lists or dailies`);
  return file;
}
