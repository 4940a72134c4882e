import { type Failure, notAState, type Rank, type Status, withoutState } from '@puzzle/engine';
import type { Boosters } from './action';
import type { Contents } from './board/contents';
import type { Goal, OpenGoal, OpenReward } from './config/config';
import { type Level, plugInRosters } from './config/level';
import type { Ending, Milestone, OpenEnding } from './event';
import type { Color, Direction } from './piece';
import { missingMechanic } from './plug-in/roster';
import { RULES } from './stamp';

export interface GoalProgress {
  readonly type: Goal['type'];
  /** Set for a goal of one colour. */
  readonly color: Color | null;
  readonly target: number;
  /** 0 once it is met. It can pass the target where growth spreads. */
  readonly left: number;
}

export interface OpenGoalProgress extends Omit<GoalProgress, 'type'> {
  readonly type: OpenGoal['type'];
  /** Present for a goal of one kind of special. */
  readonly special?: OpenReward;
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
  /** How many of each booster are left. */
  readonly boosters: Boosters;
  /** Private. */
  readonly inner: Inner;
}

/** A game from an `OpenConfig`. */
export interface OpenState extends Omit<State, 'ending' | 'goals'> {
  readonly ending: OpenEnding | null;
  readonly goals: readonly OpenGoalProgress[];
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

/** The level of a state, and nothing for what untyped callers pass by mistake, such as a result or a parsed save. */
export const levelOf = (state: OpenState): Level | undefined =>
  state?.rules === RULES && state.inner?.level?.plugIns ? state.inner.level : undefined;

/** A state that has been copied, as to a worker, is not one until rules with its plug-ins have seen it. */
export function isState(state: OpenState): boolean {
  const level = levelOf(state);
  return level !== undefined && (level.plugIns.length === 0 || plugInRosters.has(level));
}

export function stateError(state: OpenState): Failure {
  const level = levelOf(state);
  return level ? missingMechanic(level.plugIns.join(', ')) : notAState(state);
}

/** How many pieces each of the config's arrivals has yet to bring. */
export const arrivalsLeft = (state: OpenState): readonly number[] =>
  isState(state)
    ? state.inner.level.arrivals.map(({ count }, index) => count - state.inner.arrived[index])
    : withoutState(state, []);

export const rankOf = (state: OpenState): Rank => ({
  score: levelOf(state) ? state.score : withoutState(state, 0),
  better: 'higher',
});
