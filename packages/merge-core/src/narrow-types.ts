// A `Config` gives the narrow types and an `OpenConfig` the open ones. The narrow form also comes last, because that
// is the one that a callback or `ReturnType` sees.
import type { BoardText, GameRecord, Result, Step } from '@puzzle/engine';
import type { Cell, OpenCell } from './cell';
import { cells as openCells } from './cells';
import type { Config, OpenConfig } from './config/config';
import { create as openCreate } from './create';
import type { Event, OpenEvent } from './event';
import { type Move, type OpenMove, apply as openApply, legalMoves as openLegalMoves } from './move';
import { type OpenPreview, preview as openPreview, type Preview } from './preview';
import { replay as openReplay } from './replay';
import { deserialize as openDeserialize } from './save';
import type { OpenState, State } from './state';

/** A new game, by the newest rules unless given a version. Given buildings stand as they are, even in a group that could merge. */
export const create = openCreate as {
  (config: Config<BoardText>, seed?: number, version?: number): Result<State>;
  (config: OpenConfig, seed?: number, version?: number): Result<OpenState>;
  (config: Config<BoardText>, seed?: number): Result<State>;
};

/** Each cell that takes the piece in hand, then each purchase that the jokers cover, then each storage slot. */
export const legalMoves = openLegalMoves as {
  (state: State): readonly Move[];
  (state: OpenState): readonly OpenMove[];
  (state: State): readonly Move[];
};

/** Plays a move and all that follows from it. */
export const apply = openApply as {
  (state: State, move: Move): Result<Step<State, Event>>;
  (state: OpenState, move: OpenMove): Result<Step<OpenState, OpenEvent>>;
  (state: State, move: Move): Result<Step<State, Event>>;
};

/** What a move would do. It fails as `apply` would. */
export const preview = openPreview as {
  (state: State, move: Move): Result<Preview>;
  (state: OpenState, move: OpenMove): Result<OpenPreview>;
  (state: State, move: Move): Result<Preview>;
};

/** The board, indexed by row and then column. */
export const cells = openCells as {
  (state: State): readonly (readonly Cell[])[];
  (state: OpenState): readonly (readonly OpenCell[])[];
  (state: State): readonly (readonly Cell[])[];
};

/** The state at the end of a record. */
export const replay = openReplay as {
  (record: GameRecord<Config<BoardText>, Move>): Result<State>;
  (record: GameRecord<OpenConfig, OpenMove>): Result<OpenState>;
  (record: GameRecord<Config<BoardText>, Move>): Result<State>;
};

/** It reads the save of any game. `openRules.deserialize` is the same, with the open types. */
export const deserialize = openDeserialize as (text: string) => Result<State>;
