// Mechanics that the package does not ship, written as a developer would, to use every part of the interface.
import { countToken } from '../src/index';

const define = (name, layer, token, hooks) => ({ name, version: 1, layer, token, ...hooks });
const loseLayer = (game, at) => game.damage(at, game.get(at) - 1);

/** Breaks only beside a match of its own colour. */
export const crate = define(
  'crate',
  'fixture',
  { sign: 'T', read: (text) => (/^[a-c]$/.test(text) ? { color: text } : undefined), write: ({ color }) => color },
  {
    hitByNeighbours: true,
    hit: (game, at, { color }) => color === game.get(at).color && game.damage(at, 0),
  },
);

/** Falls, cracks, and hatches into a bomb. */
const egg = define('egg', 'piece', countToken('G', 3), {
  hitByNeighbours: true,
  hit: (game, at) => (game.get(at) > 1 ? loseLayer(game, at) : game.put(at, '.@')),
});

export const cage = define('cage', 'cover', countToken('^', 3), { hit: loseLayer });

/** Spreads over every match that touches it. */
const jam = define('jam', 'floor', countToken('J'), {
  matched(game, { cells }) {
    if (!cells.some((at) => game.get(at))) return;
    for (const at of cells.filter((each) => !game.get(each))) {
      game.set(at, 1);
      game.collect();
    }
  },
  goal: { grows: true },
});

/** Gives a move and blows up its neighbours as its gem goes. */
const gift = define('gift', 'badge', countToken('?'), {
  hit(game, at) {
    game.addMoves(1);
    game.score(7);
    game.strike(game.neighbours(at));
  },
});

/** After each move it does something at random to a neighbour. */
const imp = define('imp', 'fixture', countToken('M'), {
  betweenTurns(game) {
    for (const at of game.places()) {
      const target = game.random.pick(game.neighbours(at).filter((each) => game.isPlainGem(each)));
      const trick = game.random.pick(['I', '#2', '_', 'a', '.&', undefined]);
      if (target && trick) game.put(target, trick);
      else if (target) game.strike([target]);
      game.score(1);
    }
  },
  matched(game, { cells }) {
    if (game.moves % 3 === 0 && game.places().length) game.put(cells.at(-1), 'I');
  },
});

export const OTHER_MECHANICS = [crate, egg, cage, jam, gift, imp];
