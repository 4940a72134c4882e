import type { Color, Mechanic, Place } from '../index';

export interface Seal {
  readonly color: Color;
  readonly layers: 1 | 2;
}

/** A seal has lost a layer. With none `left`, it is gone. */
export interface Cracked {
  readonly type: 'cracked';
  readonly at: Place;
  readonly color: Color;
  readonly left: number;
}

function readSeal(text: string): Seal | undefined {
  const [, color, layers] = /^([a-h])([12]?)$/.exec(text) ?? [];
  return color ? { color: color as Color, layers: layers === '2' ? 2 : 1 } : undefined;
}

/**
 * A seal of one colour and one or two layers, written `Ra` or `Ra2`. It loses a layer to a match of that colour beside
 * it, to any blast and to the hammer. Its goal counts the seals that are gone.
 */
export const seal: Mechanic<'seal', Seal, Cracked> = {
  name: 'seal',
  version: 1,
  layer: 'fixture',
  token: { sign: 'R', read: readSeal, write: ({ color, layers }) => (layers === 1 ? color : color + layers) },
  hitByNeighbours: true,

  hit(game, at, hit) {
    const { color, layers } = game.get(at) as Seal;
    // Turning it down leaves the seal open to a match of its own colour in the same wave.
    if (hit.by === 'neighbour' && hit.color !== color) return false;
    game.emit({ type: 'cracked', at, color, left: layers - 1 });
    return layers === 2 ? game.set(at, { color, layers: 1 }) : game.damage(at, 0);
  },

  goal: { worth: 6 },
  hitsLeft: ({ layers }) => layers,
};
