import type { Place } from './piece';

/** Swaps two neighbours. Their order matters only to a pair of specials, whose blast is centred on `to`. */
export interface Move {
  readonly from: Place;
  readonly to: Place;
}

/** Sets off a special where it stands, for a move. It needs `firing: 'tap'`. */
export interface Tap {
  readonly tap: Place;
}

export const BOOSTERS = ['hammer', 'swap', 'shuffle', 'moves'] as const;
export type Booster = (typeof BOOSTERS)[number];

/** How many of each booster there are. */
export type Boosters = Readonly<Record<Booster, number>>;

/** Uses up a booster, and spends no move. */
export type BoosterAction =
  | { readonly use: 'hammer'; readonly at: Place }
  | { readonly use: 'swap'; readonly from: Place; readonly to: Place }
  | { readonly use: 'shuffle' }
  | { readonly use: 'moves' };

/** Ends the game where it stands, as when a page's clock runs out. It needs `stoppable: true`. */
export interface Stop {
  readonly stop: true;
}

/** All that `apply` takes, and that a record holds. */
export type Action = Move | Tap | BoosterAction | Stop;
