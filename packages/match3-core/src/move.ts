import type { Place } from './piece';

/** Swaps two neighbours. Their order matters only to a pair of specials, whose blast is centred on `to`. */
export interface Move {
  readonly from: Place;
  readonly to: Place;
}
