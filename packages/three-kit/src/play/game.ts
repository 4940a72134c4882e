import type { GameState, Rules } from '@puzzle/engine';
import type { Played } from './saved-game';

/** Something to play. An app adds fields of its own, such as a name or star thresholds. */
export interface Deal<Config> {
  /** Permanent: bests and saved games are kept under it. */
  readonly id: string;
  readonly config: Config;
  /** Pins the deal. Without it, each attempt is dealt afresh. */
  readonly seed?: number;
  /** Opened from a link, so it does not displace the game that the page comes back to. */
  readonly linked?: boolean;
  /** The version of the rules, where a link names one. It is the newest otherwise. */
  readonly version?: number;
  /** From a shared link. */
  readonly scoreToBeat?: number;
}

/** What a move such as a booster means for its game. */
export interface Help<Config> {
  /** Noted among the game's aids. */
  readonly aid: string;
  /** The config that allows the move. It must deal and play as the game's own has so far. */
  readonly config: Config;
}

export interface Outcome {
  readonly stars: number;
  /** True when it beat an earlier best. */
  readonly improved: boolean;
  /** False where it is no best at all, like a lost level. */
  readonly counts: boolean;
  /** The names of the figures from `peaksOf` that are higher in this game than in any before it. */
  readonly raised?: readonly string[];
}

export interface Game<D, Config, State, Move> extends Played<Config, State, Move> {
  /** A game begun before its level was retuned goes on under `record.config`, which then differs from the deal's. */
  readonly deal: D;
  /** Set once the game is over. */
  readonly outcome?: Outcome;
}

export type AnyGame = Game<Deal<unknown>, unknown, GameState, unknown>;

export type AnyRules = Rules<unknown, GameState, unknown, unknown>;

/** The types that a core's `rules` work with. */
export type TypesOf<R extends AnyRules> =
  R extends Rules<infer Config, infer State, infer Move, infer Event>
    ? { config: Config; state: State; move: Move; event: Event }
    : never;
