import { countToken } from '../plug-in/count-token';
import type { Mechanic } from '../plug-in/mechanic';

/** A block stands still and loses one layer a wave. */
export const block: Mechanic<'block', number> = {
  name: 'block',
  version: 1,
  layer: 'fixture',
  token: countToken('#', 3),
  hitByNeighbours: true,
  hit: (game, at) => game.damage(at, (game.get(at) ?? 1) - 1),
};
