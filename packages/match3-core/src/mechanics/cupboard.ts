import { countToken, type Game, type GameView, type Mechanic, type Place } from '../index';

/** An item has come out of the cupboard whose top left cell is `at`. With none `left`, the cupboard is gone. */
export interface Taken {
  readonly type: 'taken';
  readonly at: Place;
  readonly left: number;
}

const cellsOf = ({ row, col }: Place): Place[] =>
  [0, 1, 2, 3].map((part) => ({ row: row + (part >> 1), col: col + (part & 1) }));

const covers = (corner: Place, { row, col }: Place): boolean =>
  row >= corner.row && row <= corner.row + 1 && col >= corner.col && col <= corner.col + 1;

/** The top left cell of each. In reading order, a cell that no earlier cupboard covers must start a new one. */
function cornersOf(game: GameView<number>): Place[] {
  const corners: Place[] = [];
  for (const at of game.places()) if (!corners.some((corner) => covers(corner, at))) corners.push(at);
  return corners;
}

function takeItem(game: Game<number, Taken>, corner: Place): void {
  const left = (game.get(corner) ?? 1) - 1;
  game.emit({ type: 'taken', at: corner, left });
  for (const at of cellsOf(corner)) game.set(at, left || null);
  game.collect();
}

/**
 * A cupboard of 2×2 cells, each written `C6` for six items. It gives up one to each match beside it and each blast
 * that reaches it, and is gone once it is empty. Its goal counts the items.
 */
export const cupboard: Mechanic<'cupboard', number, Taken> = {
  name: 'cupboard',
  version: 1,
  layer: 'fixture',
  token: countToken('C', 99),

  validate(game) {
    const corners = cornersOf(game);
    const isWhole = (corner: Place): boolean =>
      cellsOf(corner).every(
        (at) => game.get(at) === game.get(corner) && corners.filter((other) => covers(other, at)).length === 1,
      );
    const at = corners.find((corner) => !isWhole(corner));
    return at && { at, cause: 'a cupboard is 2×2 cells, all with the same number' };
  },

  matched(game, { cells }) {
    const beside = cells.flatMap((at) => game.neighbours(at).filter((other) => game.get(other)));
    if (!beside.length) return;
    for (const corner of cornersOf(game)) if (beside.some((at) => covers(corner, at))) takeItem(game, corner);
  },

  hit(game, at, { cells }) {
    const corner = cornersOf(game).find((each) => covers(each, at)) as Place;
    // A blast may reach several of its cells, and only the first counts. Turning it down lets the next blast count too.
    if (cells.find((each) => covers(corner, each)) === at) takeItem(game, corner);
    return false;
  },

  goal: { supply: (items) => items / 4, worth: 6 },
  hitsLeft: (items) => items / 4,
};
