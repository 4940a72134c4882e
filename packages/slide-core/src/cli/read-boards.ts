import { existsSync } from 'node:fs';
import { missingInput, readInput, wholeNumber } from '@puzzle/engine/cli';
import { parseLot } from '../parse-lot';
import { DEFAULT_MAX_STATES, type SearchOptions, STATES_CEILING } from '../solver/limit';
import { type Entry, splitBoards } from './split-boards';

const MAX_BYTES = 16_000_000;

const LIKE_A_FILE = /\.(txt|csv|tsv)$/i;
const LIKE_A_NAME = /[a-np-wyz]/;
const BOARD_WITH_DASH_FIRST = /^-(?=[-A-Zxo._,/\s]{15})/;

export const SEARCH_FLAGS = {
  json: { type: 'boolean', default: false },
  'max-states': { type: 'string', default: String(DEFAULT_MAX_STATES) },
} as const;

export const searchOptions = (maxStates: string): SearchOptions => ({
  maxStates: wholeNumber('--max-states', maxStates, 1, STATES_CEILING),
});

/** Respells a board that starts with `-` for empty, which would be taken for a flag. */
export const escapeBoards = (args: readonly string[]): string[] =>
  args.map((arg) => arg.replace(BOARD_WITH_DASH_FIRST, '.'));

/** The boards that a command's one argument gives: itself, a file, or standard input. */
export async function readBoards(positionals: readonly string[]): Promise<Entry[]> {
  if (!positionals.length) throw missingInput('a board, a file');
  if (positionals.length > 1) throw new Error('give one board or file: put quotes round a board that has spaces');
  const [source] = positionals;
  const isFile = source === '-' || existsSync(source) || LIKE_A_FILE.test(source);
  if (!isFile && LIKE_A_NAME.test(source)) {
    // Either a mistyped name or a board in lower case, so the message gives both causes.
    const lot = parseLot(source);
    if (!lot.ok) throw new Error(`no file has that name, and ${lot.error.message}`);
  }
  const text = isFile ? await readInput(source, MAX_BYTES) : source;
  const entries = splitBoards(text);
  if (!entries.length) throw new Error('the input holds no board');
  return entries;
}
