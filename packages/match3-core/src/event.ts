import type { Booster } from './action';
import type { OpenCell } from './cell';
import type { Color, Direction, OpenPiece, OpenSpecial, Piece, Place, Special } from './piece';

/** `corner` is an L, a T or a plus. `five` is a line of five or more, with or without a corner. */
export type Shape = 'three' | 'four' | 'corner' | 'five';
export type OpenShape = Shape | 'square';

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

/** `propeller` is its take-off, and `landing` its hit on the cell that it flies to. */
export type OpenEffect = Effect | 'propeller' | 'landing';

export type Obstacle = 'block' | 'ice' | 'chain' | 'growth' | 'tile';

/** The name of a plug-in, written so that an editor still offers the known names beside it. */
export type PlugInName = string & Record<never, never>;

/** Why a game is over. */
export type Ending = 'goals-met' | 'out-of-moves' | 'no-arrangement';
export type OpenEnding = Ending | 'stopped' | PlugInName;

export interface Waypoint extends Place {
  /** Present where the piece came out of a teleporter. */
  readonly teleported?: true;
}

export interface Fall<P = Piece> {
  readonly id: number;
  /** Every cell that it passes, from where it stood or was spawned to where it lands. Holes are left out. */
  readonly path: readonly Waypoint[];
  /** The piece, if it is new to the board. */
  readonly spawned: P | null;
}

export interface Placed<P = Piece> {
  readonly at: Place;
  readonly piece: P;
}

/** The score of the last milestone, or 0, and of the next. */
export interface Milestone {
  readonly from: number;
  readonly to: number;
}

/** The events of every game, given the pieces, shapes, effects, obstacles and endings that it can have. */
type EventWith<P, S, E, O, End> =
  | { readonly type: 'swapped'; readonly from: Place; readonly to: Place }
  | { readonly type: 'matched'; readonly cells: readonly Place[]; readonly color: Color; readonly shape: S }
  /** `cells` is all that the blast reaches. `color` is the special's own, or the one that a clearer takes. */
  | {
      readonly type: 'fired';
      readonly effect: E;
      readonly at: Place;
      readonly cells: readonly Place[];
      readonly color: Color | null;
    }
  /** `left` is the layers that remain. */
  | { readonly type: 'damaged'; readonly obstacle: O; readonly at: Place; readonly left: number }
  | { readonly type: 'unearthed'; readonly treasure: number; readonly cells: readonly Place[] }
  /** The gems and specials that leave the board, each with its cell, and all the points of the wave. Waves count from 1. */
  | {
      readonly type: 'cleared';
      readonly cells: readonly Place[];
      readonly pieces: readonly P[];
      readonly points: number;
      readonly wave: number;
      readonly multiplier: number;
    }
  /** A special appears on a cell that was just cleared. `from` is its match. */
  | { readonly type: 'created'; readonly at: Place; readonly piece: P; readonly from: readonly Place[] }
  /** Gems become specials and keep their ids. */
  | { readonly type: 'converted'; readonly cause: 'clearer'; readonly pieces: readonly Placed<P>[] }
  | {
      readonly type: 'converted';
      readonly cause: 'spare-moves';
      readonly pieces: readonly Placed<P>[];
      readonly points: number;
      readonly movesLeft: number;
    }
  /** In the order that the pieces start to move. */
  | { readonly type: 'fell'; readonly falls: readonly Fall<P>[] }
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
  /** `left` is how many of that booster remain. */
  | { readonly type: 'boosted'; readonly use: Booster; readonly left: number }
  /** By a booster or a plug-in. */
  | { readonly type: 'moves-added'; readonly moves: number; readonly movesLeft: number }
  | { readonly type: 'ended'; readonly status: 'won' | 'lost'; readonly ending: End };

/**
 * The facts of a move, in order. A wave is any `matched`, `fired`, `damaged` and `unearthed` events,
 * then one `cleared`, then any `created`.
 */
export type Event = EventWith<Piece, Shape, Effect, Obstacle, Ending>;

export type OpenEvent =
  | EventWith<OpenPiece, OpenShape, OpenEffect, Obstacle | PlugInName, OpenEnding>
  /** A propeller flies. A `fired` event follows for what it does at `to`. */
  | { readonly type: 'flew'; readonly from: Place; readonly to: Place; readonly carrying: OpenSpecial | null }
  /** A plug-in has changed a cell, which is now `cell`. */
  | { readonly type: 'changed'; readonly mechanic: string; readonly at: Place; readonly cell: OpenCell }
  /** A plug-in moves these pieces, all at once. */
  | {
      readonly type: 'moved';
      readonly mechanic: string;
      readonly moves: readonly { id: number; from: Place; to: Place }[];
    }
  /** A plug-in gives points outside a wave. */
  | { readonly type: 'scored'; readonly mechanic: string; readonly points: number };
