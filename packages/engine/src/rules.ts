import type { Result } from './result';
import type { Versioned } from './version';

export type Status = 'playing' | 'won' | 'lost';

/** What the state of every core has. */
export interface GameState {
  readonly rules: string;
  readonly version: number;
  readonly status: Status;
}

/** A whole game as plain data. It replays to the same result for ever. */
export interface GameRecord<Config = unknown, Move = unknown> {
  readonly rules: string;
  readonly version: number;
  readonly config: Config;
  readonly seed: number;
  readonly moves: readonly Move[];
}

/** The state after a move, and the ordered facts that lead to it. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export interface Rank {
  readonly score: number;
  readonly better: 'higher' | 'lower';
}

/** The API that all cores share. A core's module satisfies it, and so does its export `rules`. */
export interface Rules<Config, State extends GameState, Move, Event, Cell = unknown> {
  readonly RULES: string;
  /** The newest version of the rules. Every earlier one stays playable. */
  readonly VERSION: number;
  /** A new game by that version of the rules, or by the newest. Its states and saves keep the version. */
  create(config: Config, seed?: number, version?: number): Result<State>;
  /** The form that fits a callback, as in `configs.map(create)`. */
  create(config: Config, seed?: number): Result<State>;
  /** Empty once the game is over. */
  legalMoves(state: State): readonly Move[];
  apply(state: State, move: Move): Result<Step<State, Event>>;
  serialize(state: State): string;
  deserialize(text: string): Result<State>;
  replay(record: GameRecord<Config, Move>): Result<State>;
  cells(state: State): readonly (readonly Cell[])[];
  rankOf(state: State): Rank;
  /** Text that `config.board` accepts. */
  formatBoard(state: State): string;
  /** The same for configs that mean the same, given the defaults of a record's or a state's version. */
  configKey(config: Config, game: Versioned): Result<string>;
  /** The same, by the newest version. */
  configKey(config: Config): Result<string>;
}
