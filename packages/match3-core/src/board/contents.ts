import { COLORS, type MechanicStates, type OpenPiece, type OpenSpecial } from '../piece';
import { FIRST_PLUG_IN, ICE, ITEM, type Roster, TILE } from '../plug-in/roster';
import { CARRIES, COLOR, coverOf, isClearer, OCCUPANT, occupantOf, SPECIAL } from './code';
import { specialOf } from './special';

/** What changes on a board, by cell. */
export interface Contents {
  readonly codes: readonly number[];
  /** By slot and then by cell, each mechanic's state, or 0. Where the code names the mechanic, 0 stands for 1. */
  readonly stores: readonly (readonly unknown[])[];
}

/** The layers of tile under each cell. */
export const tilesOf = ({ stores }: Contents): readonly number[] => stores[TILE] as readonly number[];

/** A mechanic's state on a cell, or 0 where it is not. */
export function stateAt({ codes, stores }: Contents, slot: number, cell: number): unknown {
  const code = codes[cell];
  return stores[slot][cell] || Number(occupantOf(code) === slot || coverOf(code) === slot);
}

/** The states of the plug-ins on a cell, either those that travel with its piece or the others. */
export function plugInsAt(
  roster: Roster,
  contents: Contents,
  cell: number,
  travelling: boolean,
): MechanicStates | undefined {
  let states: Record<string, unknown> | undefined;
  for (let slot: number = FIRST_PLUG_IN; slot < roster.mechanics.length; slot++) {
    const state = stateAt(contents, slot, cell);
    if (state && roster.travellers.includes(slot) === travelling)
      states = { ...states, [roster.mechanics[slot].name]: state };
  }
  return states;
}

/** A piece without the states of its plug-ins. */
export function barePiece(roster: Roster, code: number, id: number): OpenPiece {
  if (code & COLOR) {
    const special = code & SPECIAL ? (specialOf(code) as OpenSpecial) : null;
    return { id, type: 'gem', color: COLORS[(code & COLOR) - 1], special };
  }
  if (!(code & OCCUPANT)) {
    return isClearer(code) ? { id, type: 'clearer' } : { id, type: 'special', special: specialOf(code) as OpenSpecial };
  }
  const slot = occupantOf(code);
  if (slot === ICE || slot === ITEM) return { id, type: slot === ICE ? 'ice' : 'item' };
  return { id, type: 'custom', mechanic: roster.mechanics[slot].name };
}

/** The cell must hold a piece. */
export function pieceAt(roster: Roster, contents: Contents, cell: number, id: number): OpenPiece {
  const code = contents.codes[cell];
  const piece = barePiece(roster, code, id);
  const mechanics = code & (CARRIES | OCCUPANT) && plugInsAt(roster, contents, cell, true);
  return mechanics ? { ...piece, mechanics } : piece;
}
