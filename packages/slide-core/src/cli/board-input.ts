import { existsSync } from 'node:fs';
import { chosen, missingInput, optionalNumber, readInput, wholeNumber } from '@puzzle/engine/cli';
import { EXITS, MAX_SIDE, MIN_SIDE } from '../lot';
import { NAME } from '../notation';
import { type BoardReading, type ParseOptions, readBoards } from '../notations/parse-boards';
import { DEFAULT_MAX_STATES, type SearchOptions, STATES_CEILING } from '../solver/limit';

const MAX_BYTES = 16_000_000;

const LIKE_A_FILE = /\.(txt|csv|tsv|jsonl?)$/i;
const LIKE_A_NAME = /^[^\n]*[a-np-wyz][^\n]*$/;
const BOARD_WITH_DASH_FIRST = /^-(?=[-A-Zxo._,/\s]{8}|(?!-?[a-z]+(-[a-z]+)*(=|$))[-\w.,/\s]{8})/;

export const SEARCH_FLAGS = {
  json: { type: 'boolean', default: false },
  'max-states': { type: 'string', default: String(DEFAULT_MAX_STATES) },
  hero: { type: 'string' },
  exit: { type: 'string' },
  size: { type: 'string' },
} as const;

interface BoardFlags {
  readonly hero?: string;
  readonly exit?: string;
  readonly size?: string;
}

export const searchOptions = (maxStates: string): SearchOptions => ({
  maxStates: wholeNumber('--max-states', maxStates, 1, STATES_CEILING),
});

/** The library says "the option hero" where the user types `--hero`. */
export const withFlags = (message: string): string => message.replace(/the option (hero|exit|size)\b/g, '--$1');

/** Respells a board that starts with `-` for empty, which would be taken for a flag. */
export const escapeBoards = (args: readonly string[]): string[] =>
  args.map((arg) => arg.replace(BOARD_WITH_DASH_FIRST, '.'));

function parseOptions({ hero, exit, size }: BoardFlags): ParseOptions {
  if (hero !== undefined && !new RegExp(`^${NAME}$`).test(hero))
    throw new Error(`--hero must be a vehicle's name of one to three letters or digits, not "${hero}"`);
  return {
    hero,
    exit: exit === undefined ? undefined : chosen('--exit', [exit], EXITS)[0],
    size: optionalNumber('--size', size?.replace(/^(\d+)x\1$/, '$1'), MIN_SIDE, MAX_SIDE),
  };
}

/** The boards that a command's one argument gives: itself, a file, or standard input. */
export async function boardsFrom(positionals: readonly string[], flags: BoardFlags): Promise<BoardReading[]> {
  const options = parseOptions(flags);
  if (!positionals.length) throw missingInput('a board, a file');
  if (positionals.length > 1) throw new Error('give one board or file: put quotes round a board that has spaces');
  const [source] = positionals;
  const isFile = source === '-' || existsSync(source) || LIKE_A_FILE.test(source);
  const readings = readBoards(isFile ? await readInput(source, MAX_BYTES) : source, options);
  const first = readings.ok ? readings.value[0].config : readings;
  // Either a mistyped name or a board in lower case, so the message gives both causes.
  if (!first.ok && !isFile && LIKE_A_NAME.test(source))
    throw new Error(`no file has that name, and it is no board: ${withFlags(first.error.message)}`);
  if (!readings.ok) throw new Error(readings.error.message);
  return readings.value;
}
