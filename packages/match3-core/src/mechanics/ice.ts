import { countToken } from '../plug-in/count-token';
import type { Mechanic } from '../plug-in/mechanic';

/** An ice cube falls and is swapped like a piece, matches nothing, and breaks at one hit. */
export const ice: Mechanic<'ice', number> = {
  name: 'ice',
  version: 1,
  layer: 'piece',
  token: countToken('I'),
  hitByNeighbours: true,
  hit: (game, at) => game.damage(at, 0),
  goal: { worth: 10 },
};
