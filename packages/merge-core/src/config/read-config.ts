import { type Failure, fail, joinRows, ok, type Result, validate } from '@puzzle/engine';
import { EMPTY, type Kind, RUBBLE } from '../piece';
import { VERSION } from '../stamp';
import type { OpenConfig, OpenOdds, OpenSettings } from './config';
import { conflictsIn } from './conflicts';
import { defaultTrapped, GROUP_SIZE, JOKER_PRICES, JOKERS, ODDS, POPULATIONS, QUEUE_LENGTH, SIZE } from './defaults';
import { parseBoard } from './parse-board';
import { configSchema } from './schema';

export interface Setup {
  /** The version of the rules whose defaults `settings` has. */
  readonly version: number;
  readonly settings: OpenSettings;
  /** The board, row by row. */
  readonly kinds: readonly Kind[];
}

interface Land {
  readonly rows: number;
  readonly cols: number;
  readonly kinds: readonly Kind[];
}

const MAX_BOARD_TEXT = 10_000;

const invalid = (message: string): Failure => fail('invalid-config', `config.${message}`);

/** Without the fields that are 0, false or empty. Settings leave those out, so that one game has one key. */
const usedFields = <T extends object>(fields: T): { [name in keyof T]?: Exclude<T[name], false> } =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && (typeof value !== 'object' || Object.keys(value).length)),
  ) as never;

function readLand(given: OpenConfig, tiers: number): Result<Land> {
  const { size, rows = size, cols = size } = given;
  if (size && rows !== size && cols !== size)
    return invalid(`size is ${size}, but rows and cols are ${rows} and ${cols}`);
  if (given.board === undefined) {
    const land = { rows: rows ?? SIZE, cols: cols ?? SIZE };
    return ok({ ...land, kinds: Array(land.rows * land.cols).fill(EMPTY) });
  }
  const text = joinRows(given.board);
  if (text.length > MAX_BOARD_TEXT) return invalid(`board must have at most ${MAX_BOARD_TEXT} characters`);
  const board = parseBoard(text, { tiers, chains: given.chains }, rows === cols);
  if (!board.ok) return board;
  const land = { rows: board.value.length, cols: board.value[0].length, kinds: board.value.flat() };
  if (rows && rows !== land.rows)
    return invalid(`${given.rows ? 'rows' : 'size'} is ${rows}, but the board has ${land.rows} rows`);
  if (cols && cols !== land.cols)
    return invalid(`${given.cols ? 'cols' : 'size'} is ${cols}, but the board has ${land.cols} columns`);
  return ok(land);
}

const withoutZeros = ({ from, weights, pieces = {} }: OpenOdds): OpenOdds => ({
  from,
  weights: weights.slice(0, weights.findLastIndex(Boolean) + 1),
  ...usedFields({ pieces: usedFields(pieces) }),
});

function settingsOf(given: OpenConfig, tiers: number, { rows, cols, kinds }: Land): OpenSettings {
  const { groupSize = GROUP_SIZE, queueLength, trapped, storage, prices, mergesClearRubble, moves } = given;
  const rubble = kinds.filter((kind) => kind === RUBBLE).length;
  const chains = Object.entries(given.chains ?? {}).map(([name, chain]) => [
    name,
    { populations: chain.populations, groupSize: chain.groupSize ?? groupSize },
  ]);
  return {
    size: Math.max(rows, cols),
    queue: given.queue ?? [],
    tiers,
    populations: given.populations ?? POPULATIONS.slice(0, tiers),
    groupSize,
    odds:
      given.odds?.map(withoutZeros) ?? ODDS.map(({ from, weights }) => ({ from, weights: weights.slice(0, tiers) })),
    jokerPrices: given.jokerPrices ?? JOKER_PRICES.slice(0, tiers),
    jokers: given.jokers ?? JOKERS,
    ...usedFields({
      rows: rows !== cols && rows,
      cols: rows !== cols && cols,
      queueLength: queueLength !== QUEUE_LENGTH && queueLength,
      storage,
      prices,
      chains: Object.fromEntries(chains) as OpenConfig['chains'],
      trapped: trapped !== defaultTrapped(given) && trapped,
      mergesClearRubble,
      goals: given.goals?.map((goal) => ({ ...goal, count: goal.count ?? rubble })),
      moves,
    }),
  };
}

export function readConfig(config: OpenConfig, version: number = VERSION): Result<Setup> {
  const checked = validate(configSchema, config, 'config', 'invalid-config');
  if (!checked.ok) return checked;
  const given = checked.value;
  const tiers = given.tiers ?? (given.populations ?? POPULATIONS).length;
  const land = readLand(given, tiers);
  if (!land.ok) return land;
  const settings = settingsOf(given, tiers, land.value);
  const [conflict] = conflictsIn(settings);
  return conflict ? invalid(conflict) : ok({ version, settings, kinds: land.value.kinds });
}
