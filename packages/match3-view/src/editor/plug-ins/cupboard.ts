import { samePlace } from '@puzzle/three-kit';
import type { Place } from '../../rules-types';
import { areaAt, changeCells, placesWhere } from '../draft/board';
import { type Board, readToken, type Token } from '../draft/board-text';
import { type Brush, withBase } from '../draft/brush';
import type { Painter } from './painter';

const ITEMS = [2, 4, 6, 8];

const cleared = (token: Token): Token => withBase(token, '.');

/** As in the rules, a cell that no earlier cupboard covers starts a new one. */
function groups(board: Board): Place[][] {
  const cupboards: Place[][] = [];
  for (const at of placesWhere(board, ({ base }) => base[0] === 'C')) {
    if (!cupboards.flat().some((covered) => samePlace(covered, at))) cupboards.push(areaAt(board, at, 2, 2));
  }
  return cupboards;
}

const brush = (base: string): Brush => ({
  sample: readToken(base),
  stamp: [2, 2],
  isOn: (token) => token.base === base,
  paint(board, at): Board {
    const touches = (cells: Place[], others: Place[]): boolean =>
      cells.some((cell) => others.some((other) => samePlace(cell, other)));
    // A tap on a cupboard refills it where it stands.
    const area = groups(board).find((cells) => touches(cells, [at])) ?? areaAt(board, at, 2, 2);
    const inTheWay = groups(board).filter((cells) => touches(cells, area));
    return changeCells(changeCells(board, inTheWay.flat(), cleared), area, (token) => withBase(token, base));
  },
  remove: (board, at) => changeCells(board, [at], cleared),
});

export const cupboard: Painter = {
  name: 'cupboard',
  sign: 'C',
  isGoal: true,
  brushes: () => ITEMS.map((items) => brush(`C${items}`)),
  groups,
};
