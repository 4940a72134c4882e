import type { OpenCell } from '../cell';
import type { OpenEvent, OpenShape } from '../event';
import type { Color, Direction, Place } from '../piece';

/**
 * Where on a cell a mechanic is, which decides how it falls.
 *
 * - `fixture` fills the cell and stays there, as a block does.
 * - `piece` fills the cell, falls and can be swapped, as ice does.
 * - `cover` lies over a piece and holds it in place, as a chain does.
 * - `badge` is on a piece, goes wherever that goes, and leaves with it.
 * - `floor` lies under the pieces and stays there, as a tile does.
 */
export type Layer = 'fixture' | 'piece' | 'cover' | 'badge' | 'floor';

/** How a mechanic is written in a board's text: its sign, and then any digits and small letters. */
export interface Token<State> {
  /** One character. A fixture's or a piece's starts a cell, and any other follows as a mark. */
  readonly sign: string;
  /** Whether a cell may have the sign more than once. `read` then gets the state so far as `earlier`. */
  readonly repeats?: boolean;
  /** The state that the text after the sign stands for, or nothing if it is not valid. */
  read(text: string, earlier?: State): State | undefined;
  /** The text after the sign. */
  write(state: State): string;
}

/** What has reached a cell. */
export interface Hit {
  /** `match` is a match that the cell is in, and `neighbour` one beside it. */
  readonly by: 'match' | 'neighbour' | 'blast' | 'hammer';
  readonly color: Color | null;
  /** All the cells of that match or blast. */
  readonly cells: readonly Place[];
}

export interface MatchMade {
  readonly cells: readonly Place[];
  readonly color: Color;
  readonly shape: OpenShape;
}

/** The game's own random numbers. Any other source of chance would spoil replays. */
export interface Chance {
  /** A whole number from 0 up to, but never, `limit`. */
  below(limit: number): number;
  fraction(): number;
  pick<T>(items: ArrayLike<T>): T;
  /** Reorders `items` in place, and returns them. */
  shuffle<T>(items: T[]): T[];
}

/** What one mechanic can see of a game. A place off the board reads as a hole. */
export interface GameView<State> {
  readonly rows: number;
  readonly cols: number;
  readonly gravity: Direction;
  /** The moves played, this one included. */
  readonly moves: number;
  /** Where this mechanic is, in reading order. */
  places(): Place[];
  /** This mechanic's state on a cell, if it is there. */
  get(at: Place): State | undefined;
  /** All that is on a cell. */
  cell(at: Place): OpenCell;
  /** The cells above, left, right and below that are no holes. */
  neighbours(at: Place): Place[];
  /** Whether a cell holds a gem with no special, cover or badge. */
  isPlainGem(at: Place): boolean;
  /** Whether a cell holds a piece that can move. */
  isLoose(at: Place): boolean;
}

/** What one mechanic can do in a turn. Each change adds the event that tells a view of it. */
export interface Game<State, Event = never> extends GameView<State> {
  readonly random: Chance;
  /** Whether this mechanic has taken a hit in this turn. */
  readonly wasHit: boolean;
  /**
   * Puts this mechanic on a cell or changes its state there, and with `null` takes it off. A fixture or a piece takes
   * the place of what stood there. `told` is an event that says the same, to be given instead of `changed`.
   */
  set(at: Place, state: State | null, told?: Event | OpenEvent): void;
  /** For a state that counts layers: leaves `left` of them and scores one. At 0 it is gone, and counts for its goal. */
  damage(at: Place, left: number): void;
  /** Replaces what stands on a cell with a token of board text, such as `a@`, `.`, `#2` or `_`. */
  put(at: Place, token: string): void;
  /** Moves loose pieces all at once, each onto a cell that is empty or is being left. Only between turns. */
  move(moves: readonly { readonly from: Place; readonly to: Place }[]): void;
  /** Hits cells as a blast does, once the hook has returned. */
  strike(cells: readonly Place[]): void;
  /** Counts toward this mechanic's goals. */
  collect(count?: number): void;
  /** Says that there is more to collect, which matters to a goal that asks for all of it. */
  raiseGoal(count?: number): void;
  /** In a wave, the points are multiplied with the wave's. */
  score(points: number): void;
  addMoves(count: number): void;
  /** Adds an event of the mechanic's own. */
  emit(event: Event): void;
  /** Loses the game once the board is at rest, unless its goals are met by then. The ending is the mechanic's name. */
  lose(): void;
}

/**
 * A kind of thing on a board. Its `State` on a cell is JSON data that is never changed in place. It must not be
 * `0`, `''`, `false` or `null`, which all mean that the mechanic is not there.
 */
export interface Mechanic<Name extends string = string, State = unknown, Event extends { type: string } = never> {
  /** Small letters, digits and hyphens. It is also the `type` of its goal and of its arrivals. */
  readonly name: Name;
  /** From 1. Raise it with any change that would alter a replay, and keep the old one loaded for old records. */
  readonly version: number;
  readonly layer: Layer;
  readonly token: Token<State>;

  /** For a piece: it leaves when it rests on an exit, which counts for its goal. */
  readonly leavesAtExit?: boolean;
  /** For a fixture, a piece or a cover: a match on a neighbouring cell hits it too. */
  readonly hitByNeighbours?: boolean;
  /**
   * Something has reached its cell, which takes one hit a wave. A fixture, a piece or a cover shields what is under
   * it. By returning `false` it turns the hit down: a fixture can then be hit again, and the others let it through.
   */
  hit?(game: Game<State, Event>, at: Place, hit: Hit): unknown;
  /** A match has been made anywhere on the board. */
  matched?(game: Game<State, Event>, match: MatchMade): void;
  /** A move is over, and the game is not. Whatever it disturbs then falls and matches. */
  betweenTurns?(game: Game<State, Event>): void;
  /** What is wrong with how it is laid out on a board, if anything is. */
  validate?(game: GameView<State>): { readonly at: Place; readonly cause: string } | undefined;

  readonly goal?: {
    /** How much one cell gives toward a goal that asks for all there is. 1 by default. */
    supply?(state: State): number;
    /** More of it can appear in play. */
    readonly grows?: boolean;
    /** What bots reckon one is worth, where a gem of a wanted colour is 4. 3 by default. */
    readonly worth?: number;
  };
  /** For bots: the hits that would remove it. By default the state if that is a number, and otherwise 1. */
  hitsLeft?(state: State): number;
  /** For bots and propellers: how much it is worth hitting even with no goal, where a goal's target is 7. */
  danger?(state: State): number;
}

/** A mechanic of any name, state and events. */
export type AnyMechanic = Mechanic<string, unknown, { type: string }>;
