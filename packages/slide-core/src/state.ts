import {
  type BoardText,
  checkSeed,
  ok,
  type Rank,
  type Result,
  type Status,
  versionArgument,
  withoutState,
} from '@puzzle/engine';
import { type Config, readConfig } from './config';
import { isWon, type Lot } from './lot';
import { RULES, VERSION } from './stamp';

/** A game in progress, as immutable plain data. */
export interface State extends Lot {
  readonly rules: typeof RULES;
  readonly version: number;
  /** Never `'lost'`: every slide can be taken back. */
  readonly status: Status;
  /** The count so far. Consecutive slides of one vehicle are one move. */
  readonly moves: number;
  /** Private: the vehicle that slid last, and so slides again for free. */
  readonly lastPiece: string | null;
}

export function stateOf(lot: Lot, version: number, moves = 0, lastPiece: string | null = null): State {
  const { rows, cols, size, hero, exit, vehicles, walls } = lot;
  const status = isWon(lot) ? 'won' : 'playing';
  return { rules: RULES, version, status, moves, hero, exit, rows, cols, size, vehicles, walls, lastPiece };
}

/** Tells a state from what untyped callers pass by mistake, such as a result or a parsed save. */
export const isState = (state: State): boolean =>
  state?.rules === RULES && Array.isArray(state.vehicles) && Array.isArray(state.walls);

/** A new game, by the newest rules unless given a version. Nothing in it is random, so the seed is only checked. */
export function create(config: Config<BoardText>, seed?: number, version?: number): Result<State>;
/** The form that fits a callback, as in `configs.map(create)`. */
export function create(config: Config<BoardText>, seed?: number): Result<State>;
export function create(config: Config<BoardText>, seed = 0, ...rest: unknown[]): Result<State> {
  const version = versionArgument(VERSION, ...rest);
  if (!version.ok) return version;
  const lot = readConfig(config);
  if (!lot.ok) return lot;
  const checked = checkSeed(seed);
  return checked.ok ? ok(stateOf(lot.value, version.value)) : checked;
}

export const rankOf = (state: State): Rank => ({
  score: isState(state) ? state.moves : withoutState(state, Number.POSITIVE_INFINITY),
  better: 'lower',
});
