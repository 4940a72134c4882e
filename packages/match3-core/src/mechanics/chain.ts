import { countToken } from '../plug-in/count-token';
import type { Mechanic } from '../plug-in/mechanic';

/** A chained piece cannot move but can match. The hit breaks the chain and leaves the piece. */
export const chain: Mechanic<'chain', number> = {
  name: 'chain',
  version: 1,
  layer: 'cover',
  token: countToken('&'),
  hit: (game, at) => game.damage(at, 0),
};
