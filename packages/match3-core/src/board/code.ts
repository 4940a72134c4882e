import { COLORS, type Piece, SPECIALS } from '../piece';

// What stands on a cell, packed in a small integer so that a board is one flat array.

export const EMPTY = 0;
/** 1 to 8, or 0 for anything colourless. */
export const COLOR = 0xf;

export const SPECIAL = 0x70;
export const ROW = 0x10;
export const COLUMN = 0x20;
export const CROSS = 0x30;
export const BOMB = 0x40;
const CLEARS_COLOR = 0x50;

/** Set on what can be swapped and can fall. */
export const LOOSE = 0x80;

export const KIND = 0x700;
export const GEM = 0x100;
export const ICE = 0x200;
export const ITEM = 0x300;
export const BLOCK = 0x400;
export const GROWTH = 0x500;
export const HOLE = 0x600;

export const CHAINED = 0x800;
/** A block's layers are counted in this unit. */
export const LAYER = 0x1000;

export const PLAIN_GEM = GEM | LOOSE;
export const CLEARER = PLAIN_GEM | CLEARS_COLOR;

/** A gem with no special and no chain. */
export const isPlain = (code: number): boolean => (code & ~COLOR) === PLAIN_GEM;

export const isClearer = (code: number): boolean => (code & SPECIAL) === CLEARS_COLOR;

export const layersOf = (code: number): number => Math.floor(code / LAYER);

export const isPiece = (code: number): boolean => code !== EMPTY && (code & KIND) <= ITEM;

/** `code` must be a piece's. */
export function pieceOf(code: number, id: number): Piece {
  if (code & COLOR) {
    const special = code & SPECIAL ? SPECIALS[(code & SPECIAL) / ROW - 1] : null;
    return { id, type: 'gem', color: COLORS[(code & COLOR) - 1], special };
  }
  if (isClearer(code)) return { id, type: 'clearer' };
  return { id, type: (code & KIND) === ICE ? 'ice' : 'item' };
}
