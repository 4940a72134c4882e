import type { Color, Direction, Piece, Place, Special } from './piece';

/** `corner` is an L, a T or a plus. `five` is a line of five or more, with or without a corner. */
export type Shape = 'three' | 'four' | 'corner' | 'five';

/** What a lone special, or a pair swapped together, does. */
export type Effect =
  | Special
  | 'color'
  | 'two-lines'
  | 'star'
  | 'starburst'
  | 'wide-cross'
  | 'wide-star'
  | 'big-bomb'
  | 'color-specials'
  | 'board';

export type Obstacle = 'block' | 'ice' | 'chain' | 'growth' | 'tile';

/** Why a game is over. */
export type Ending = 'goals-met' | 'out-of-moves' | 'no-arrangement';

export interface Waypoint extends Place {
  /** Present where the piece came out of a teleporter. */
  readonly teleported?: true;
}

export interface Fall {
  readonly id: number;
  /** Every cell that it passes, from where it stood or was spawned to where it lands. Holes are left out. */
  readonly path: readonly Waypoint[];
  /** The piece, if it is new to the board. */
  readonly spawned: Piece | null;
}

export interface Placed {
  readonly at: Place;
  readonly piece: Piece;
}

/**
 * The facts of a move, in order. A wave is any `matched`, `fired`, `damaged` and `unearthed` events,
 * then one `cleared`, then any `created`.
 */
export type Event =
  | { readonly type: 'swapped'; readonly from: Place; readonly to: Place }
  | { readonly type: 'matched'; readonly cells: readonly Place[]; readonly color: Color; readonly shape: Shape }
  /** `cells` is all that the blast reaches. `color` is the special's own, or the one that a clearer takes. */
  | {
      readonly type: 'fired';
      readonly effect: Effect;
      readonly at: Place;
      readonly cells: readonly Place[];
      readonly color: Color | null;
    }
  /** `left` is the layers that remain. */
  | { readonly type: 'damaged'; readonly obstacle: Obstacle; readonly at: Place; readonly left: number }
  | { readonly type: 'unearthed'; readonly treasure: number; readonly cells: readonly Place[] }
  /** The gems and clearers that leave the board, and all the points of the wave. Waves count from 1. */
  | {
      readonly type: 'cleared';
      readonly cells: readonly Place[];
      readonly points: number;
      readonly wave: number;
      readonly multiplier: number;
    }
  /** A special appears on a cell that was just cleared. `from` is its match. */
  | { readonly type: 'created'; readonly at: Place; readonly piece: Piece; readonly from: readonly Place[] }
  /** Gems become specials and keep their ids. */
  | { readonly type: 'converted'; readonly cause: 'clearer'; readonly pieces: readonly Placed[] }
  | {
      readonly type: 'converted';
      readonly cause: 'spare-moves';
      readonly pieces: readonly Placed[];
      readonly points: number;
      readonly movesLeft: number;
    }
  /** In the order that the pieces start to move. */
  | { readonly type: 'fell'; readonly falls: readonly Fall[] }
  | { readonly type: 'delivered'; readonly at: Place; readonly id: number; readonly points: number }
  /** Growth takes the place of the gem at `to`. */
  | { readonly type: 'spread'; readonly from: Place; readonly to: Place }
  | {
      readonly type: 'turned';
      readonly gravity: Direction;
      readonly spawns: readonly Place[];
      readonly exits: readonly Place[];
    }
  | { readonly type: 'shuffled'; readonly moves: readonly { id: number; from: Place; to: Place }[] }
  /** `goal` is an index into the state's `goals`. */
  | { readonly type: 'progressed'; readonly goal: number; readonly left: number }
  | { readonly type: 'extended'; readonly moves: number; readonly movesLeft: number; readonly next: Milestone }
  | { readonly type: 'ended'; readonly status: 'won' | 'lost'; readonly ending: Ending };

/** The score of the last milestone, or 0, and of the next. */
export interface Milestone {
  readonly from: number;
  readonly to: number;
}
