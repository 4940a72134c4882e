import type { Mechanic } from '../plug-in/mechanic';

const MOST_LAYERS = 3;

/** A tile loses a layer when a match or a blast reaches its cell. */
export const tile: Mechanic<'tile', number> = {
  name: 'tile',
  version: 1,
  layer: 'floor',
  token: {
    sign: '=',
    repeats: true,
    read: (text, layers = 0) => (text === '' && layers < MOST_LAYERS ? layers + 1 : undefined),
    write: (layers) => '='.repeat(layers - 1),
  },
  hit: (game, at) => game.damage(at, (game.get(at) ?? 1) - 1),
};
