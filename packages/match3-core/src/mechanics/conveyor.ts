import type { Direction, GameView, Mechanic, Place } from '../index';

const STEPS: Record<Direction, readonly [rows: number, cols: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

const isSame = (a: Place, b?: Place): boolean => a.row === b?.row && a.col === b.col;

/** The cell of the belt that this one feeds, if there is one. */
function nextOf(game: GameView<Direction>, at: Place): Place | undefined {
  const [rows, cols] = STEPS[game.get(at) ?? 'down'];
  const next = { row: at.row + rows, col: at.col + cols };
  return game.get(next) && next;
}

const feedersOf = (game: GameView<Direction>, at: Place): Place[] =>
  game.neighbours(at).filter((other) => game.get(other) && isSame(at, nextOf(game, other)));

/** The cells of each belt, in the order that it runs. */
function beltsOf(game: GameView<Direction>): Place[][] {
  const places = game.places();
  const seen = new Set<number>();
  const isNew = ({ row, col }: Place): boolean => seen.size < seen.add(row * game.cols + col).size;
  // Open belts are followed from their starts. Any cell that is left over is on a loop.
  return [...places.filter((at) => !feedersOf(game, at).length), ...places].map((start) => {
    const belt: Place[] = [];
    for (let at: Place | undefined = start; at && isNew(at); at = nextOf(game, at)) belt.push(at);
    return belt;
  });
}

/**
 * A belt under the pieces, written `.~r`, `.~l`, `.~u` or `.~d` for the way that it runs. After each move, its loose
 * pieces each take the place of the next, and the last goes round to the first. They pass over what cannot move.
 */
export const conveyor: Mechanic<'conveyor', Direction> = {
  name: 'conveyor',
  version: 1,
  layer: 'floor',
  token: {
    sign: '~',
    read: (text) => (Object.keys(STEPS) as Direction[]).find((direction) => direction[0] === text),
    write: (direction) => direction[0],
  },

  validate(game) {
    const at = game.places().find((place) => feedersOf(game, place).length > 1);
    return at && { at, cause: 'two conveyors run into this one' };
  },

  betweenTurns(game) {
    const moves = [];
    for (const belt of beltsOf(game)) {
      const loose = belt.filter((at) => game.isLoose(at));
      if (loose.length > 1)
        moves.push(...loose.map((from, index) => ({ from, to: loose[(index + 1) % loose.length] })));
    }
    game.move(moves);
  },

  goal: { supply: () => 0 },
};
