import { inputName, missingInput, readInput } from '../cli';
import { levelLabel } from '../pack/read-pack';
import { type AnyLevel, type AnyPack, MAX_PACK_TEXT } from '../pack/schema';
import type { Result } from '../result';
import { count, printable } from './wording';

export interface Entry<Config> extends AnyLevel<Config> {
  readonly file: string;
  readonly pack: AnyPack<Config>;
  /** The pack's text, and the level's place in it from 0. */
  readonly text: string;
  readonly index: number;
  /** From 1, through all the packs. */
  readonly number: number;
  /** Its file, its place there and its id, for messages. */
  readonly label: string;
}

export const LEVEL_FLAGS = {
  level: { type: 'string', multiple: true },
  json: { type: 'boolean' },
} as const;

/** The most that a character takes in UTF-8. */
const BYTES_A_CHARACTER = 3;

/** The items of a flag that may be repeated, or hold several apart by commas. */
const itemsOf = (values: readonly string[]): string[] =>
  values.flatMap((value) => value.split(',')).map((item) => item.trim());

/** An id is tried first, so a level whose id is a number can still be chosen. */
function select<Config>(entries: readonly Entry<Config>[], wanted: string): Entry<Config>[] {
  const byId = entries.filter(({ id }) => id === wanted);
  if (byId.length) return byId;
  const [, first, last = first] = wanted.match(/^(\d+)(?:-(\d+))?$/) ?? [];
  const byNumber = entries.filter(({ number }) => number >= Number(first) && number <= Number(last));
  if (byNumber.length) return byNumber;
  throw new Error(`--level "${wanted}" is no id or number among the ${count(entries.length, 'level')} given`);
}

/** The levels of the packs in order, or those of them that `--level` names. */
export async function readLevels<Config>(
  files: readonly string[],
  wanted: readonly string[] | undefined,
  parse: (text: string) => Result<AnyPack<Config>>,
): Promise<Entry<Config>[]> {
  if (!files.length) throw missingInput('a pack file');
  const entries: Entry<Config>[] = [];
  for (const file of files) {
    const source = inputName(file);
    const text = await readInput(file, MAX_PACK_TEXT * BYTES_A_CHARACTER);
    const parsed = parse(text);
    if (!parsed.ok) throw new Error(printable(`${source}: ${parsed.error.message}`));
    const pack = parsed.value;
    for (const [index, level] of pack.levels.entries()) {
      const label = printable(`${source}: ${levelLabel(index, level.id)}`);
      entries.push({ ...level, file, pack, text, index, number: entries.length + 1, label });
    }
  }
  if (!wanted) return entries;
  const chosen = new Set(itemsOf(wanted).flatMap((item) => select(entries, item)));
  return entries.filter((entry) => chosen.has(entry));
}

/** What names a level in JSON output. */
export const headingOf = ({ file, pack, number, id, name }: Entry<unknown>): object => ({
  file,
  pack: pack.name,
  number,
  id,
  name,
});
