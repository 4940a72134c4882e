import {
  type BoardText,
  boardTextSchema,
  canonicalJson,
  type Failure,
  fail,
  joinRows,
  ok,
  type Result,
  type Versioned,
  validate,
  versionIn,
} from '@puzzle/engine';
import * as z from 'zod/mini';
import { MAX_SIZE, MIN_SIZE, parseBoard } from './parse-board';
import { VERSION } from './stamp';

/** How likely each tier is to be dealt, once the city has `from` people. */
export interface Odds {
  readonly from: number;
  /** From tier 1 up. Tiers past the end are not dealt. */
  readonly weights: readonly number[];
}

/** `{}` is the City Blocks game. */
export interface Config<Board extends BoardText = string> {
  /** Cells along each side: 5, or the board's. */
  readonly size?: number;
  /** Rows apart by line breaks or `/`, or a list of rows. A cell is a tier's digit, or `.` for empty. */
  readonly board?: Board;
  /** The first tiers dealt. */
  readonly queue?: readonly number[];
  /** 8, or as many as `populations` lists. The top one does not merge. */
  readonly tiers?: number;
  /** The people in a building of each tier, from tier 1 up. */
  readonly populations?: readonly number[];
  /** How many connected buildings merge: 3. */
  readonly groupSize?: number;
  /** In rising order of `from`, starting at 0. */
  readonly odds?: readonly Odds[];
  /** From tier 1 up. Tiers past the end are not for sale. */
  readonly jokerPrices?: readonly number[];
  /** How many a new game has: 1. */
  readonly jokers?: number;
}

/** A config with every default filled in, less its board. */
export type Settings = Required<Omit<Config, 'board'>>;

export interface Setup {
  /** The version of the rules whose defaults `settings` has. */
  readonly version: number;
  readonly settings: Settings;
  /** Row by row, with 0 for an empty cell. */
  readonly tiers: readonly number[];
}

// Frozen with version 1.
const POPULATIONS = [10, 30, 100, 350, 1200, 4000, 14_000, 50_000];
const JOKER_PRICES = [1, 2, 3, 5, 8, 13, 21, 34, 55];
const ODDS: readonly Odds[] = [
  { from: 0, weights: [1] },
  { from: 60, weights: [85, 15] },
  { from: 500, weights: [70, 25, 5] },
  { from: 3000, weights: [55, 29, 13, 3] },
  { from: 12_000, weights: [47, 30, 17, 6] },
  { from: 60_000, weights: [41, 28, 19, 10, 2] },
];

/** A tier is one digit. */
const MAX_TIERS = 9;
const MAX_PEOPLE = 1e9;
const MAX_BOARD_TEXT = 10_000;

const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.minimum(min), z.maximum(max));
const listOf = <T>(item: z.ZodMiniType<T>, min: number, max: number): z.ZodMiniType<T[]> =>
  z.array(item).check(z.minLength(min), z.maxLength(max));

const configSchema = z.strictObject({
  size: z.optional(whole(MIN_SIZE, MAX_SIZE)),
  board: z.optional(boardTextSchema),
  queue: z.optional(listOf(whole(1, MAX_TIERS), 0, 1000)),
  tiers: z.optional(whole(2, MAX_TIERS)),
  populations: z.optional(listOf(whole(1, MAX_PEOPLE), 2, MAX_TIERS)),
  groupSize: z.optional(whole(2, 8)),
  odds: z.optional(
    listOf(
      z.strictObject({
        from: whole(0, 1e12),
        weights: listOf(z.number().check(z.minimum(0), z.maximum(1e6)), 1, MAX_TIERS),
      }),
      1,
      50,
    ),
  ),
  jokerPrices: z.optional(listOf(whole(1, 1000), 0, MAX_TIERS)),
  jokers: z.optional(whole(0, 1000)),
});

const invalid = (message: string): Failure => fail('invalid-config', `config.${message}`);

const firstNotRising = (values: readonly number[]): number =>
  values.findIndex((value, index) => index > 0 && value <= values[index - 1]);

/** What the fields must agree on. */
function findConflict({ tiers, populations, queue, odds, jokerPrices }: Settings): string | undefined {
  if (populations.length !== tiers) return `populations must list ${tiers} tiers, not ${populations.length}`;
  const tooHigh = queue.findIndex((tier) => tier > tiers);
  if (tooHigh >= 0) return `queue[${tooHigh}] must be at most ${tiers}, the top tier`;
  if (jokerPrices.length > tiers) return `jokerPrices must list at most ${tiers} tiers`;
  for (const [name, values] of Object.entries({ populations, jokerPrices })) {
    const index = firstNotRising(values);
    if (index >= 0) return `${name}[${index}] must be more than the one before`;
  }
  if (odds[0].from !== 0) return 'odds[0].from must be 0';
  const early = firstNotRising(odds.map(({ from }) => from));
  if (early >= 0) return `odds[${early}].from must be more than the one before`;
  for (const [index, { weights }] of odds.entries()) {
    if (!weights.length) return `odds[${index}].weights must not all be 0`;
    if (weights.length > tiers) return `odds[${index}].weights must list at most ${tiers} tiers`;
  }
  return undefined;
}

const withoutLastZeros = ({ from, weights }: Odds): Odds => ({
  from,
  weights: weights.slice(0, weights.findLastIndex(Boolean) + 1),
});

export function readConfig(config: Config<BoardText>, version: number = VERSION): Result<Setup> {
  const checked = validate(configSchema, config, 'config', 'invalid-config');
  if (!checked.ok) return checked;
  const given = checked.value;
  const tiers = given.tiers ?? (given.populations ?? POPULATIONS).length;
  const board = given.board === undefined ? undefined : joinRows(given.board);
  if (board && board.length > MAX_BOARD_TEXT) return invalid(`board must have at most ${MAX_BOARD_TEXT} characters`);
  const rows = board === undefined ? undefined : parseBoard(board, tiers);
  if (rows && !rows.ok) return rows;
  const size = given.size ?? rows?.value.length ?? 5;
  if (rows && rows.value.length !== size)
    return invalid(`size is ${size}, but the board has ${rows.value.length} rows`);
  const settings: Settings = {
    size,
    queue: given.queue ?? [],
    tiers,
    populations: given.populations ?? POPULATIONS.slice(0, tiers),
    groupSize: given.groupSize ?? 3,
    odds:
      given.odds?.map(withoutLastZeros) ??
      ODDS.map(({ from, weights }) => ({ from, weights: weights.slice(0, tiers) })),
    jokerPrices: given.jokerPrices ?? JOKER_PRICES.slice(0, tiers),
    jokers: given.jokers ?? 1,
  };
  const error = findConflict(settings);
  return error ? invalid(error) : ok({ version, settings, tiers: rows?.value.flat() ?? Array(size * size).fill(0) });
}

/** The same for configs that mean the same: defaults may be spelt out, and the board spaced any way. */
export function configKey(config: Config<BoardText>, game: Versioned): Result<string>;
export function configKey(config: Config<BoardText>): Result<string>;
export function configKey(config: Config<BoardText>, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const setup = readConfig(config, version.value);
  return setup.ok ? ok(canonicalJson({ ...setup.value.settings, board: setup.value.tiers.join('') })) : setup;
}
