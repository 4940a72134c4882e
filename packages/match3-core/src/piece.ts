export const COLORS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
export type Color = (typeof COLORS)[number];

/** The specials that keep their colour. */
export const SPECIALS = ['row', 'column', 'cross', 'bomb'] as const;
export type Special = (typeof SPECIALS)[number];

/** What can be swapped and can fall. It keeps its `id` for life. */
export type Piece =
  | { readonly id: number; readonly type: 'gem'; readonly color: Color; readonly special: Special | null }
  | { readonly id: number; readonly type: 'clearer' | 'ice' | 'item' };

/** Rows count from the top and columns from the left, both from 0. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export const DIRECTIONS = ['down', 'left', 'up', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];
