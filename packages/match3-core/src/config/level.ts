import type { Board } from '../board/parse-board';
import type { Flow } from '../mechanics/flow';
import type { Arrival, Config, Goal, Milestones, Scoring } from './config';

/** A checked config with its defaults filled in, and all that can be worked out before play. */
export interface Level extends Board {
  /** The version of the rules that it is played by, and whose defaults it has. */
  readonly version: number;
  readonly colors: number;
  readonly moves?: number;
  readonly milestones?: Milestones;
  readonly goals: readonly Goal[];
  readonly specials: NonNullable<Config['specials']>;
  /** One for each step of gravity's cycle. */
  readonly flows: readonly Flow[];
  /** Moves between the steps. */
  readonly turnEvery: number;
  readonly arrivals: readonly Arrival[];
  readonly scoring: Scoring;
  // These let a plain level skip work.
  readonly hasRewards: boolean;
  readonly hasObstacles: boolean;
}
