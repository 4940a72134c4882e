import { type Failure, fail, type Rank, type Status } from '@puzzle/engine';
import type { Contents } from './board/layout';
import type { Goal } from './config/config';
import type { Level } from './config/level';
import type { Ending, Milestone } from './event';
import type { Color, Direction } from './piece';
import { RULES } from './stamp';

export interface GoalProgress {
  readonly type: Goal['type'];
  /** Set for a goal of one colour. */
  readonly color: Color | null;
  readonly target: number;
  /** 0 once it is met. It can pass the target where growth spreads. */
  readonly left: number;
}

/** A game in progress, as immutable plain data. */
export interface State {
  readonly rules: typeof RULES;
  readonly version: number;
  readonly status: Status;
  /** Why the game is over, if it is. */
  readonly ending: Ending | null;
  readonly rows: number;
  readonly cols: number;
  readonly score: number;
  /** The moves played so far. */
  readonly moves: number;
  /** `null` with no limit. */
  readonly movesLeft: number | null;
  /** The moves that were left at a win, before they became specials. */
  readonly spareMoves: number;
  readonly goals: readonly GoalProgress[];
  readonly gravity: Direction;
  /** Where gravity turns: to which direction, after how many more moves. */
  readonly nextTurn: { readonly gravity: Direction; readonly moves: number } | null;
  readonly milestone: Milestone | null;
  /** Private. */
  readonly inner: Inner;
}

export interface Inner extends Contents {
  readonly level: Level;
  readonly ids: readonly number[];
  readonly nextId: number;
  readonly random: number;
  /** The index of the flow in force. */
  readonly flow: number;
  /** How many pieces each of the level's arrivals has brought. */
  readonly arrived: readonly number[];
}

/** Tells a state from what untyped callers pass by mistake, such as a result or a parsed save. */
export const isState = (state: State): boolean => state?.rules === RULES && state.inner?.level !== undefined;

export const notAState = (): Failure =>
  fail('invalid-state', 'state must be a value from create, apply, deserialize or replay');

export const rankOf = (state: State): Rank => ({ score: isState(state) ? state.score : 0, better: 'higher' });
