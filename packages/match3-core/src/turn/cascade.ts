import { deliverItems } from '../play/deliveries';
import { settle } from '../play/gravity';
import { findMatches } from '../play/matches';
import type { Turn } from './turn';
import { Wave } from './wave';

const NO_SWAP: readonly number[] = [];
/** The rules alone end every cascade long before this. A plug-in may not, such as a cover that never breaks. */
const MOST_WAVES = 2000;

/** Lets pieces land and clears what then matches, until the board is at rest. */
export function cascade(turn: Turn): void {
  for (;;) {
    do settle(turn);
    while (turn.level.hasObstacles && deliverItems(turn));
    const matches = findMatches(turn);
    if (!matches.length) break;
    if (turn.waves > MOST_WAVES) throw new Error('a cascade goes on for ever');
    new Wave(turn, matches, NO_SWAP).finish();
  }
  turn.isDisturbed = false;
}
