import type { BoardText } from '@puzzle/engine';
import type { ChainPiece, Piece } from '../piece';

/** How likely each tier is to be dealt, once the city has `from` people. */
export interface Odds {
  readonly from: number;
  /** From tier 1 up. Tiers past the end are not dealt. */
  readonly weights: readonly number[];
}

/** `{}` is the City Blocks game. A `Config` gives a game of buildings alone, and an `OpenConfig` any game. */
export interface Config<Board extends BoardText = string> {
  /** Cells along each side: 5, or the board's. */
  readonly size?: number;
  /** Rows apart by line breaks or `/`, or a list of rows. A cell is a tier's digit, or `.` for empty. */
  readonly board?: Board;
  /** The first tiers dealt. */
  readonly queue?: readonly number[];
  /** 8, or as many as `populations` lists. The top one does not merge. */
  readonly tiers?: number;
  /** The people in a building of each tier, from tier 1 up. */
  readonly populations?: readonly number[];
  /** How many connected buildings merge: 3. */
  readonly groupSize?: number;
  /** In rising order of `from`, starting at 0. */
  readonly odds?: readonly Odds[];
  /** From tier 1 up. Tiers past the end are not for sale. */
  readonly jokerPrices?: readonly number[];
  /** How many a new game has: 1. */
  readonly jokers?: number;
}

/** A config with every default filled in, less its board. */
export type Settings = Required<Omit<Config, 'board'>>;

/** A number for some of the pieces that are not tiers of the main chain. */
export type ByPiece = { readonly [piece in Exclude<Piece, number>]?: number };

export interface OpenOdds extends Odds {
  /** The weights of other pieces, on the same scale. */
  readonly pieces?: ByPiece;
}

/** Buildings that merge only with one another. */
export interface Chain {
  /** The people in a building of each tier, from tier 1 up. The top one does not merge. */
  readonly populations: readonly number[];
  /** The config's own `groupSize` by default. */
  readonly groupSize?: number;
}

export type Goal =
  | { readonly type: 'population'; readonly count: number }
  /** Buildings of that tier that are placed or made by a merge. Given ones do not count. */
  | { readonly type: 'build'; readonly tier: number; readonly chain?: string; readonly count: number }
  /** Heaps of rubble cleared: by default, as many as the board starts with. */
  | { readonly type: 'rubble'; readonly count?: number }
  | { readonly type: 'trap'; readonly count: number };

export type CountedGoal = Goal & { readonly count: number };

/** The rules that a config must ask for. */
interface Options {
  /** `size`, or the board's. */
  readonly rows?: number;
  readonly cols?: number;
  /** How many pieces the player sees, with the one in hand: 3. */
  readonly queueLength?: number;
  /** Slots in which to keep a piece: 0. */
  readonly storage?: number;
  /** In jokers, for the move `buy`. */
  readonly prices?: ByPiece;
  /** Further chains of tiers, each under one small letter. */
  readonly chains?: Readonly<Record<string, Chain>>;
  /** What a trapped wanderer turns into: tier 1 of the first of `chains` in the alphabet, or else of the main chain. */
  readonly trapped?: number | ChainPiece;
  /** Whether a merge clears the rubble beside its buildings. */
  readonly mergesClearRubble?: boolean;
  /** The game is won when all are met. */
  readonly goals?: readonly Goal[];
  /** The most placements. Storing and buying are free. */
  readonly moves?: number;
}

/** A config that may use every rule. */
export interface OpenConfig extends Omit<Config<BoardText>, 'queue' | 'odds'>, Options {
  /** The first pieces dealt. */
  readonly queue?: readonly Piece[];
  readonly odds?: readonly OpenOdds[];
}

/** An `OpenConfig` less its board. It has every field of `Settings`, and the others only where they change the game. */
export interface OpenSettings extends Omit<Settings, 'queue' | 'odds'>, Options {
  readonly queue: readonly Piece[];
  readonly odds: readonly OpenOdds[];
  readonly goals?: readonly CountedGoal[];
}
