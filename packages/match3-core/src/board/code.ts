// What stands on a cell, packed in a small integer so that a board is one flat array.

export const EMPTY = 0;
/** 1 to 8, or 0 for anything colourless. */
export const COLOR = 0xf;

/** In units of `ROW`, one more than an index into `SPECIALS`. */
export const SPECIAL = 0x70;
export const ROW = 0x10;
export const COLUMN = 0x20;
export const CROSS = 0x30;
export const BOMB = 0x40;
const CLEARS_COLOR = 0x50;
export const PROPELLER = 0x60;

/** Set on what can be swapped and can fall. */
export const LOOSE = 0x80;

export const KIND = 0x700;
export const GEM = 0x100;
/** A mechanic's piece, and a mechanic's fixture. */
export const OBJECT = 0x200;
export const FIXTURE = 0x300;
export const HOLE = 0x400;

/** Set on a piece that has states in the stores, which must move with it. */
export const CARRIES = 0x800;

/** One more than the slot of the mechanic that fills the cell, and of the one that covers its piece. */
export const OCCUPANT = 0x1f << 12;
export const COVER = 0x1f << 17;

export const occupantBits = (slot: number): number => (slot + 1) << 12;
export const coverBits = (slot: number): number => (slot + 1) << 17;

/** -1 where there is none. */
export const occupantOf = (code: number): number => ((code & OCCUPANT) >> 12) - 1;
export const coverOf = (code: number): number => ((code & COVER) >> 17) - 1;

/** The slot of the mechanic that a hit meets first, or -1. */
export const outermostOf = (code: number): number => (code & COVER ? coverOf(code) : occupantOf(code));

export const PLAIN_GEM = GEM | LOOSE;
export const CLEARER = PLAIN_GEM | CLEARS_COLOR;

/** A gem with no special, cover or badge. */
export const isPlain = (code: number): boolean => (code & ~COLOR) === PLAIN_GEM;

export const isClearer = (code: number): boolean => (code & SPECIAL) === CLEARS_COLOR;

export const isLooseSpecial = (code: number): boolean => (code & SPECIAL) !== 0 && (code & LOOSE) !== 0;

export const isPiece = (code: number): boolean => (code & KIND) === GEM || (code & KIND) === OBJECT;
