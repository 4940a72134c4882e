import type { GameRecord, Rank, Result, Step, Versioned } from '@puzzle/engine';
import type { Action, Move } from './action';
import { apply, legalActions, legalMoves } from './apply';
import type { OpenCell } from './cell';
import { cells, formatBoard } from './cells';
import type { OpenConfig } from './config/config';
import { configKeyWith } from './config/config-key';
import { plugInRosters } from './config/level';
import type { Available } from './config/read-level';
import { createWith } from './create';
import type { OpenEvent } from './event';
import type { AnyMechanic, Mechanic } from './plug-in/mechanic';
import { chooseRoster } from './plug-in/roster';
import { replayRecord } from './replay';
import { deserializeWith, serialize } from './save';
import { RULES, VERSION } from './stamp';
import { isState, levelOf, type OpenState, rankOf } from './state';

type StatesOf<M extends AnyMechanic> = {
  [Each in M as Each['name']]: NonNullable<ReturnType<Each['token']['read']>>;
};
type EventsOf<M> = M extends Mechanic<string, infer _State, infer Event> ? Event : never;

export interface RulesOptions<M extends AnyMechanic> {
  /** The plug-ins that configs may name. */
  readonly mechanics?: readonly M[];
}

/** All that playing a board needs, with the plug-ins `M`. */
export interface BoardRules<M extends AnyMechanic = never> {
  readonly RULES: typeof RULES;
  readonly VERSION: number;
  readonly mechanics: readonly M[];
  create(config: OpenConfig, seed?: number, version?: number): Result<OpenState>;
  create(config: OpenConfig, seed?: number): Result<OpenState>;
  legalMoves(state: OpenState): readonly Move[];
  legalActions(state: OpenState): readonly Action[];
  apply(state: OpenState, action: Action): Result<Step<OpenState, OpenEvent | EventsOf<M>>>;
  cells(state: OpenState): readonly (readonly OpenCell<StatesOf<M>>[])[];
  formatBoard(state: OpenState): string;
  rankOf(state: OpenState): Rank;
  configKey(config: OpenConfig, game: Versioned): Result<string>;
  configKey(config: OpenConfig): Result<string>;
  serialize(state: OpenState): string;
  deserialize(text: string): Result<OpenState>;
  replay(record: GameRecord<OpenConfig, Action>): Result<OpenState>;
}

/** Makes a function take a state that has been copied, as to a worker, and so has lost touch with its plug-ins. */
export const adopting =
  <Rest extends unknown[], T>(available: Available, use: (state: OpenState, ...rest: Rest) => T) =>
  (state: OpenState, ...rest: Rest): T => {
    const level = isState(state) ? undefined : levelOf(state);
    const roster = level && chooseRoster(level.plugIns, available);
    if (level && roster?.ok) plugInRosters.set(level, roster.value);
    return use(state, ...rest);
  };

/** `createPlayRules` without `parsePack`, for a page whose packs were checked when it was built. */
export function createBoardRules<M extends AnyMechanic = never>(options?: RulesOptions<M>): BoardRules<M> {
  const mechanics = [options?.mechanics ?? []].flat() as M[];
  return {
    RULES,
    VERSION,
    mechanics,
    create: createWith.bind(undefined, mechanics),
    legalMoves: adopting(mechanics, legalMoves),
    legalActions: adopting(mechanics, legalActions),
    apply: adopting(mechanics, apply),
    cells: adopting(mechanics, cells) as BoardRules<M>['cells'],
    formatBoard: adopting(mechanics, formatBoard),
    rankOf,
    configKey: configKeyWith.bind(undefined, mechanics),
    serialize: adopting(mechanics, serialize),
    deserialize: (text) => deserializeWith(mechanics, text),
    replay: (record) => replayRecord(mechanics, record),
  };
}
