import type { Place } from '../piece';
import { countToken } from '../plug-in/count-token';
import type { Mechanic } from '../plug-in/mechanic';

/** Growth is removed by one hit. After a move that hit none of it, it takes one plain gem beside it. */
export const growth: Mechanic<'growth', number> = {
  name: 'growth',
  version: 1,
  layer: 'fixture',
  token: countToken('W'),
  hitByNeighbours: true,
  hit: (game, at) => game.damage(at, 0),
  betweenTurns(game) {
    if (game.wasHit) return;
    const reaches: { from: Place; to: Place }[] = [];
    for (const from of game.places()) {
      for (const to of game.neighbours(from)) if (game.isPlainGem(to)) reaches.push({ from, to });
    }
    if (!reaches.length) return;
    const { from, to } = game.random.pick(reaches);
    game.set(to, 1, { type: 'spread', from, to });
    game.raiseGoal();
  },
  goal: { grows: true },
  danger: () => 3,
};
