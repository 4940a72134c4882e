// The package's own functions, which know no plug-ins. A `Config` gives the narrow types and an `OpenConfig` the open
// ones. The narrow form also comes last, because that is the one that a callback or `ReturnType` sees.
import type { GameRecord, Result, Step, Versioned } from '@puzzle/engine';
import type { Action, Move } from './action';
import { apply as applyAction } from './apply';
import type { Bot, CustomBot } from './bots/bot';
import { type BotName, createBot as createOpenBot } from './bots/create-bot';
import type { Cell, OpenCell } from './cell';
import { cells as cellsOf } from './cells';
import type { Config, OpenConfig } from './config/config';
import { configKeyWith } from './config/config-key';
import { NO_PLUG_INS } from './config/read-level';
import { createWith } from './create';
import type { Event, OpenEvent } from './event';
import type { Pack } from './pack/pack';
import { parsePackWith } from './pack/parse-pack';
import { replayRecord } from './replay';
import { deserializeWith } from './save';
import type { OpenState, State } from './state';
import { checkLevelWith } from './tools/check-level';
import type { Problem } from './tools/problem';
import { type SimulateOptions, type Simulation, simulateWith } from './tools/simulate';
import { type TuneOptions, type Tuning, tuneWith } from './tools/tune';

/** A new game. The same config, seed and version always give the same one. The newest version is the default. */
export function create(config: Config, seed?: number, version?: number): Result<State>;
export function create(config: OpenConfig, seed?: number, version?: number): Result<OpenState>;
export function create(config: Config, seed?: number): Result<State>;
export function create(config: OpenConfig, seed?: number, ...rest: unknown[]): Result<OpenState> {
  return createWith(NO_PLUG_INS, config, seed, ...rest);
}

/** Plays an action and all that follows from it. An illegal one costs nothing. */
export const apply = applyAction as {
  (state: State, action: Action): Result<Step<State, Event>>;
  (state: OpenState, action: Action): Result<Step<OpenState, OpenEvent>>;
  (state: State, move: Move): Result<Step<State, Event>>;
};

/** The board, indexed by row and then column. */
export const cells = cellsOf as {
  (state: State): readonly (readonly Cell[])[];
  (state: OpenState): readonly (readonly OpenCell[])[];
  (state: State): readonly (readonly Cell[])[];
};

/** A bot with random numbers of its own. Two with the same seed play alike. */
export const createBot = createOpenBot as (name: BotName, seed?: number) => Result<Bot>;

/** The state at the end of a record. */
export function replay(record: GameRecord<Config, Action>): Result<State>;
export function replay(record: GameRecord<OpenConfig, Action>): Result<OpenState>;
export function replay(record: GameRecord<Config, Move>): Result<State>;
export function replay(record: GameRecord<OpenConfig, Action>): Result<OpenState> {
  return replayRecord(NO_PLUG_INS, record);
}

/** The same for configs that mean the same in that version, or in the newest. The order of goals means nothing. */
export function configKey(config: OpenConfig, game: Versioned): Result<string>;
export function configKey(config: OpenConfig): Result<string>;
export function configKey(config: OpenConfig, game?: Versioned): Result<string> {
  return configKeyWith(NO_PLUG_INS, config, game);
}

export const deserialize = (text: string): Result<State> => deserializeWith(NO_PLUG_INS, text) as Result<State>;

/** Reads a pack's JSON text, and checks the config and board of every level. */
export const parsePack = (text: string): Result<Pack> => parsePackWith(NO_PLUG_INS, text) as Result<Pack>;

/** What is wrong with a level that `create` accepts: goals that cannot be met, and cells that never fill. */
export const checkLevel = (config: OpenConfig): Result<readonly Problem[]> => checkLevelWith(NO_PLUG_INS, config);

/** Has a bot play a level on many deals. The same arguments give the same result. */
export function simulate(
  config: OpenConfig,
  options: SimulateOptions<CustomBot> & { bot: CustomBot },
): Result<Simulation<'custom'>>;
export function simulate(config: OpenConfig, options?: SimulateOptions): Result<Simulation>;
export function simulate(
  config: OpenConfig,
  options?: SimulateOptions<BotName | CustomBot>,
): Result<Simulation<string>> {
  return simulateWith(NO_PLUG_INS, config, options);
}

/** Finds the move limit and the star scores at which a bot wins a given share of its games. */
export const tune = (config: OpenConfig, options: TuneOptions): Result<Tuning> =>
  tuneWith(NO_PLUG_INS, config, options);
