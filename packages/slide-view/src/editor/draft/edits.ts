import type { Place } from '@puzzle/slide-core';

import { placeAlong } from '../../board/lane';
import { cellsOf, extentOf, hasRoom, isWall, type Layout, type Piece, type Shape } from './layout';

/** No X, which would be taken for the hero. The digits give enough names for the largest board. */
const NAMES = ['', '2', '3'].flatMap((digit) => [...'ABCDEFGHIJKLMNOPQRSTUVWYZ'].map((letter) => letter + digit));

/** A dragged piece that has no room where it is goes to a free place up to this many cells away. */
const SNAP_CELLS = 0.95;

export const emptyLayout = (size: number): Layout => ({
  size,
  hero: 'X',
  pieces: [{ id: 'X', row: Math.ceil(size / 2) - 1, col: 0, length: 2, axis: 'horizontal' }],
});

export const freeNames = ({ pieces }: Layout): string[] =>
  NAMES.filter((name) => pieces.every(({ id }) => id !== name));

/** A piece that has yet to be given its place. */
export const newPiece = (layout: Layout, shape: Shape): Piece => ({
  id: isWall(shape) ? '' : freeNames(layout)[0],
  row: 0,
  col: 0,
  length: shape.length,
  axis: shape.axis,
});

export const withPiece = (layout: Layout, piece: Piece): Layout => ({ ...layout, pieces: [...layout.pieces, piece] });

export const without = (layout: Layout, piece: Piece | undefined): Layout => ({
  ...layout,
  pieces: layout.pieces.filter((each) => each.row !== piece?.row || each.col !== piece.col),
});

/** Every place in which a piece covers a cell, from the one that starts there. */
const placesOver = (piece: Piece, cell: Place): Piece[] =>
  Array.from({ length: piece.length }, (_, back) => ({ ...piece, ...placeAlong({ ...piece, ...cell }, -back) }));

/** The piece in a free place that covers a cell. It starts on that cell if it can. */
export const placedOver = (layout: Layout, piece: Piece, cell: Place): Piece | undefined =>
  placesOver(piece, cell).find((each) => hasRoom(layout, each));

/** The piece across its present direction, on one of its own cells. `layout` is without it. */
export function turned(layout: Layout, piece: Piece): Piece | undefined {
  const across: Piece = { ...piece, axis: piece.axis === 'horizontal' ? 'vertical' : 'horizontal' };
  return cellsOf(piece)
    .flatMap((cell) => placesOver(across, cell))
    .find((each) => hasRoom(layout, each));
}

/** Where a piece that is between cells would land: the nearest free place, or else the nearest on the board. */
export function snapped(layout: Layout, piece: Piece): Piece {
  const within = (side: keyof Place): number => Math.max(0, Math.min(piece[side], layout.size - extentOf(piece)[side]));
  const [row, col] = [within('row'), within('col')];
  const distanceTo = (place: Place): number => Math.hypot(place.row - row, place.col - col);
  const near = [Math.floor, Math.ceil]
    .flatMap((rowOf) => [Math.floor, Math.ceil].map((colOf) => ({ ...piece, row: rowOf(row), col: colOf(col) })))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return near.find((each) => distanceTo(each) <= SNAP_CELLS && hasRoom(layout, each)) ?? near[0];
}

/** Grows or cuts the board at its right and bottom. The hero is kept on it, in the place of whatever is in its way. */
export function resized(layout: Layout, size: number): Layout {
  if (size === layout.size) return layout;
  const hero = layout.pieces.find(({ id }) => id === layout.hero) as Piece;
  const length = Math.min(hero.length, size - 1);
  const kept = { ...hero, length, row: Math.min(hero.row, size - 1), col: Math.min(hero.col, size - length - 1) };
  const onlyHero = { ...layout, size, pieces: [kept] };
  return { ...onlyHero, pieces: [kept, ...layout.pieces.filter((each) => each !== hero && hasRoom(onlyHero, each))] };
}
