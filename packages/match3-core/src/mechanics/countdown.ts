import { countToken, type Mechanic, type Place } from '../index';

/** A bomb's count has run out. */
export interface Exploded {
  readonly type: 'exploded';
  readonly at: Place;
}

/** Bots leave a bomb alone while it has this many moves to go. */
const URGENT_FROM = 8;

/**
 * A bomb on a gem, written `a!5`. Its state is the moves that it has left, and the game is lost when they run out.
 * Clearing the gem defuses it, which counts for its goal.
 */
export const countdown: Mechanic<'countdown', number, Exploded> = {
  name: 'countdown',
  version: 1,
  layer: 'badge',
  token: countToken('!', 99),

  validate(game) {
    const at = game.places().find((place) => !/^(gem|special|clearer)$/.test(game.cell(place).piece?.type ?? ''));
    return at && { at, cause: 'only a gem can carry a countdown' };
  },

  betweenTurns(game) {
    for (const at of game.places()) {
      const left = (game.get(at) ?? 1) - 1;
      game.set(at, left || null);
      if (left) continue;
      game.emit({ type: 'exploded', at });
      game.lose();
    }
  },

  goal: { worth: 8 },
  hitsLeft: () => 1,
  danger: (left) => 6 + 4 * Math.max(0, URGENT_FROM - left) ** 2,
};
