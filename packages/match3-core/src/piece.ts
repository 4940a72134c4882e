export const COLORS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
export type Color = (typeof COLORS)[number];

/** The specials that a gem can be, apart from the propeller. */
export type Special = 'row' | 'column' | 'cross' | 'bomb';
export type OpenSpecial = Special | 'propeller';

/** Every special, in the order of their codes. */
export const SPECIALS = ['row', 'column', 'cross', 'bomb', 'clearer', 'propeller'] as const;
export type SpecialName = (typeof SPECIALS)[number];

/** What can be swapped and can fall. It keeps its `id` for life. */
export type Piece =
  | { readonly id: number; readonly type: 'gem'; readonly color: Color; readonly special: Special | null }
  | { readonly id: number; readonly type: 'clearer' | 'ice' | 'item' };

/** The states of plug-ins, by their names. */
export type MechanicStates = Readonly<Record<string, unknown>>;

/** A piece in a game that may have propellers, specials with no colour, or plug-ins. */
export type OpenPiece<States = MechanicStates> = (
  | { readonly id: number; readonly type: 'gem'; readonly color: Color; readonly special: OpenSpecial | null }
  | { readonly id: number; readonly type: 'clearer' | 'ice' | 'item' }
  | { readonly id: number; readonly type: 'special'; readonly special: OpenSpecial }
  | { readonly id: number; readonly type: 'custom'; readonly mechanic: string }
) & {
  /** The plug-ins that travel with it. It is absent if there are none. */
  readonly mechanics?: Partial<States>;
};

/** Rows count from the top and columns from the left, both from 0. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export const DIRECTIONS = ['down', 'left', 'up', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];
