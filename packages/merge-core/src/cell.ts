import { BLOCKED, buildingKind, EMPTY, type Kind, RUBBLE, WANDERER } from './piece';

export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface Building {
  /** Its own for life. A merge makes a new building. */
  readonly id: number;
  readonly tier: number;
  readonly population: number;
}

export interface OpenBuilding extends Building {
  /** Its letter in `config.chains`. A building of the main chain has none. */
  readonly chain?: string;
}

export interface Obstacle {
  readonly type: 'rubble' | 'wanderer';
  readonly id: number;
}

export type Cell = { readonly type: 'empty' } | ({ readonly type: 'building' } & Building);

export type OpenCell =
  { readonly type: 'empty' } | { readonly type: 'blocked' } | ({ readonly type: 'building' } & OpenBuilding) | Obstacle;

/** What a state and a save hold for a cell that is not empty. */
export type Lot = (OpenBuilding & { readonly type?: undefined }) | Obstacle | { readonly type: 'blocked' };

const KINDS = { blocked: BLOCKED, rubble: RUBBLE, wanderer: WANDERER };

export function kindOn(lot: Lot | null): Kind {
  if (!lot) return EMPTY;
  return lot.type ? KINDS[lot.type] : buildingKind(lot.tier, lot.chain);
}

export function cellOf(lot: Lot | null): OpenCell {
  if (!lot) return { type: 'empty' };
  return lot.type ? { ...lot } : { type: 'building', ...(lot as OpenBuilding) };
}

export const placeOf = (cell: number, cols: number): Place => ({ row: Math.floor(cell / cols), col: cell % cols });
