import { settle } from '../mechanics/gravity';
import { deliverItems } from '../mechanics/item';
import { findMatches } from '../mechanics/matches';
import type { Turn } from './turn';
import { Wave } from './wave';

const NO_SWAP: readonly number[] = [];

/** Lets pieces land and clears what then matches, until the board is at rest. */
export function cascade(turn: Turn): void {
  for (;;) {
    do settle(turn);
    while (deliverItems(turn));
    const matches = findMatches(turn);
    if (!matches.length) return;
    new Wave(turn, matches, NO_SWAP).finish();
  }
}
