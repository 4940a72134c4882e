import { boardFrom, create, type Place, type State, unwrap, type Vehicle, vehicles, walls } from '@puzzle/slide-core';

import { placeAlong } from '../../board/lane';

/** A vehicle, or a wall, which is one cell long and has no name. */
export type Piece = Vehicle;
export type Shape = Pick<Piece, 'length' | 'axis'>;

/** A square board with its exit on the right, in the form that is edited. */
export interface Layout {
  readonly size: number;
  readonly hero: string;
  readonly pieces: readonly Piece[];
}

export const WALL: Shape = { length: 1, axis: 'horizontal' };

export const isWall = ({ length }: Shape): boolean => length === 1;

export const layoutOf = (state: State): Layout => ({
  size: state.size,
  hero: state.hero,
  pieces: [...vehicles(state), ...walls(state).map((wall) => ({ id: '', ...WALL, ...wall }))],
});

export function stateOf({ size, pieces }: Layout): State {
  const parts = {
    rows: size,
    cols: size,
    vehicles: pieces.filter((each) => !isWall(each)),
    walls: pieces.filter(isWall),
  };
  return unwrap(create(unwrap(boardFrom(parts))));
}

export const cellsOf = (piece: Piece): Place[] =>
  Array.from({ length: piece.length }, (_, along) => placeAlong(piece, along));

/** The rows and columns that a piece takes. */
export const extentOf = ({ length, axis }: Shape): Place =>
  axis === 'horizontal' ? { row: 1, col: length } : { row: length, col: 1 };

export const pieceAt = ({ pieces }: Layout, cell: Place | undefined): Piece | undefined =>
  pieces.find((piece) => cellsOf(piece).some((each) => each.row === cell?.row && each.col === cell.col));

/** Whether a piece is within the board, and clear of all that is on it. */
export function hasRoom({ size, pieces }: Layout, piece: Piece): boolean {
  const extent = extentOf(piece);
  const isWithin = (side: keyof Place): boolean => piece[side] >= 0 && piece[side] + extent[side] <= size;
  const meets = (other: Piece, side: keyof Place): boolean =>
    other[side] < piece[side] + extent[side] && piece[side] < other[side] + extentOf(other)[side];
  return isWithin('row') && isWithin('col') && !pieces.some((other) => meets(other, 'row') && meets(other, 'col'));
}
