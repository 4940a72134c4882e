import type { Boosters } from '../action';
import type { Board } from '../board/parse-board';
import type { Flow } from '../play/flow';
import { BUILT_IN, type Roster } from '../plug-in/roster';
import type { Milestones, OpenArrival, OpenConfig, OpenGoal, OpenReward, Scoring } from './config';

/** An arrival with its mechanic's slot and the state that it comes in. */
export interface PlannedArrival extends OpenArrival {
  readonly slot: number;
  readonly state: unknown;
}

/** A checked config with its defaults filled in, and all that can be worked out before play. It is plain data. */
export interface Level extends Board {
  /** The version of the rules that it is played by, and whose defaults it has. */
  readonly version: number;
  /** The labels of its plug-ins, in the order of their slots. */
  readonly plugIns: readonly string[];
  readonly colors: number;
  /** The colours that are dealt, each as many times as its weight. */
  readonly bag: readonly number[];
  readonly moves?: number;
  readonly milestones?: Milestones;
  readonly goals: readonly OpenGoal[];
  readonly specials: NonNullable<OpenConfig['specials']>;
  readonly startSpecials: readonly OpenReward[];
  /** Whether 2×2 is a match, and whether specials have no colour and can be tapped. */
  readonly squares: boolean;
  readonly tapped: boolean;
  readonly boosters: Boosters;
  readonly stoppable: boolean;
  /** One for each step of gravity's cycle. */
  readonly flows: readonly Flow[];
  /** Moves between the steps. */
  readonly turnEvery: number;
  readonly arrivals: readonly PlannedArrival[];
  readonly scoring: Required<Scoring>;
  // These let a plain level skip work.
  readonly hasRewards: boolean;
  readonly hasObstacles: boolean;
  readonly hasFloors: boolean;
}

/** Kept beside the levels and not in them, since a state must survive being copied to a worker. */
export const plugInRosters = new WeakMap<Level, Roster>();

/** The level must be one that `isState` has passed, or that `readLevel` has made. */
export const rosterOf = (level: Level): Roster =>
  level.plugIns.length ? (plugInRosters.get(level) as Roster) : BUILT_IN;
