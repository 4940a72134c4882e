import type { BoardText } from '@puzzle/engine';
import type { Boosters } from '../action';
import type { PlugInName } from '../event';
import type { Color, Direction, Special } from '../piece';

/** `line` is a row or a column clearer, whichever way the match runs. */
export type Reward = Special | 'line' | 'clearer';
export type OpenReward = Reward | 'propeller';

export const COUNTED = ['block', 'ice', 'chain', 'growth', 'tile', 'treasure', 'item'] as const;
export type Counted = (typeof COUNTED)[number];

export type Goal =
  | { readonly type: 'score'; readonly count: number }
  | { readonly type: 'color'; readonly color: Color; readonly count: number }
  /** With no `count`, all that there are. */
  | { readonly type: Counted; readonly count?: number };

export type OpenGoal =
  | Goal
  /** Specials that matches make, or that go off. With no `special`, any kind counts. */
  | { readonly type: 'made' | 'fired'; readonly special?: OpenReward; readonly count: number }
  | { readonly type: PlugInName; readonly count?: number };

export interface Scoring {
  /** For each gem or clearer that is cleared. 10 by default; the other points are 0. */
  readonly piece: number;
  /** For each match of that shape. */
  readonly four: number;
  readonly corner: number;
  readonly five: number;
  readonly square?: number;
  /** For each blast. */
  readonly special: number;
  /** For each layer of an obstacle. */
  readonly obstacle: number;
  readonly treasure: number;
  readonly item: number;
  readonly spareMove: number;
  /** The multipliers of a move's first waves. `[1]` by default. */
  readonly waves: readonly number[];
  /** What each later wave adds to the last of them. */
  readonly waveStep: number;
}

/** Pieces that come in with the refill: one after every `every` moves, until there have been `count`. */
export interface Arrival {
  readonly type: 'item' | 'ice';
  readonly count: number;
  readonly every: number;
}

export interface OpenArrival extends Omit<Arrival, 'type'> {
  /** A plug-in must be a piece or a badge. */
  readonly type: Arrival['type'] | PlugInName;
  /** How board text would write it, such as `!9`. Its bare sign by default. */
  readonly token?: string;
}

/** `moves` more at a score of `first`, and again after each gap, which is `growth` longer than the one before. */
export interface Milestones {
  readonly first: number;
  readonly growth: number;
  readonly moves: number;
}

export interface Config {
  /** The board's own, else 8. */
  readonly rows?: number;
  readonly cols?: number;
  /** How many are dealt. 6 by default, or as many as the board uses if that is more. */
  readonly colors?: number;
  /** How often each colour is dealt, against the others. 1 for each by default. */
  readonly weights?: Readonly<Partial<Record<Color, number>>>;
  /** Text, or a list of its rows. */
  readonly board?: BoardText;
  /** The move limit. None by default. */
  readonly moves?: number;
  readonly milestones?: Milestones;
  readonly goals?: readonly Goal[];
  /** What each shape of match leaves behind. Nothing by default. */
  readonly specials?: { readonly four?: Reward; readonly corner?: Reward; readonly five?: Reward };
  /** Specials that replace dealt gems at the start, wherever chance puts them. */
  readonly startSpecials?: readonly Reward[];
  /** How many of each booster the game may use. None by default. */
  readonly boosters?: Partial<Boosters>;
  /** One direction, or directions in turn, each for `every` moves. */
  readonly gravity?: Direction | { readonly cycle: readonly Direction[]; readonly every: number };
  readonly arrivals?: readonly Arrival[];
  readonly scoring?: Partial<Scoring>;
}

/** A config that may also ask for what brings new kinds of piece, event or ending. */
export interface OpenConfig extends Omit<Config, 'goals' | 'specials' | 'startSpecials' | 'arrivals'> {
  /** The plug-ins that the level needs, each as `name` for version 1 or as `name@version`. */
  readonly mechanics?: readonly string[];
  readonly goals?: readonly OpenGoal[];
  /** A reward for `square` also makes 2×2 a match. */
  readonly specials?: Readonly<Partial<Record<'four' | 'corner' | 'five' | 'square', OpenReward>>>;
  readonly startSpecials?: readonly OpenReward[];
  /** With `tap`, specials have no colour, and go off at a tap or at any swap. `match` by default. */
  readonly firing?: 'match' | 'tap';
  /** Whether the action `{ stop: true }` may end the game. */
  readonly stoppable?: boolean;
  readonly arrivals?: readonly OpenArrival[];
}

export const MAX_MOVES = 999;
/** A score stops here, which keeps it exact and the milestones below it few. */
export const TOP_SCORE = 999_999_999_999;
