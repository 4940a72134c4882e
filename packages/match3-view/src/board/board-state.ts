import { arrivalsLeft, cells } from '@puzzle/match3-core';
import { samePlace } from '@puzzle/three-kit';
import type { Cell, Config, Direction, EventOf, Piece, Place, State } from '../rules-types';
import { plugInsOf, type Thing } from './things';

/** A piece as it is drawn. Its row and column are fractions while it moves. */
export interface DrawnPiece {
  piece: Piece;
  row: number;
  col: number;
  size: number;
  /** Toward the viewer, in cells. */
  lift: number;
  /** From -1 to 1: flattened along gravity, or stretched. */
  squash: number;
  /** From 0 to 1: how white-hot it is. */
  heat: number;
}

export type LiveCell = { -readonly [Field in keyof Cell]: Cell[Field] };

export const STEPS: Readonly<Record<Direction, Place>> = {
  down: { row: 1, col: 0 },
  up: { row: -1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** Something that comes in with new pieces, and how many of it are still to come. */
export interface Arrival extends Thing {
  left: number;
}

/** A cell or a piece with one plug-in's layers changed. Like the rules, it has no `mechanics` if none is left. */
function withLayers<Holder extends Cell | Piece>({ mechanics, ...rest }: Holder, name: string, left: number): Holder {
  const states = Object.entries({ ...mechanics, [name]: left }).filter(([, state]) => state);
  return { ...rest, ...(states.length > 0 && { mechanics: Object.fromEntries(states) }) } as Holder;
}

/** The board as far as its events have been played. It knows nothing of drawing. */
export class BoardState {
  cells: LiveCell[][] = [];
  gravity: Direction = 'down';
  config: Config = {};
  arrivals: Arrival[] = [];
  /** By piece id. One that has left its cell stays until it has faded. */
  readonly drawnPieces = new Map<number, DrawnPiece>();

  /** Whether specials have no colour, and go off at a tap. */
  get isTapped(): boolean {
    return this.config.firing === 'tap';
  }

  reset(state: State, config: Config = {}): void {
    this.config = config;
    const left = arrivalsLeft(state);
    this.arrivals = (config.arrivals ?? []).map(({ type }, index) => ({ kind: type, left: left[index] }));
    this.cells = cells(state).map((row) => row.map((cell) => ({ ...cell })));
    this.gravity = state.gravity;
    this.drawnPieces.clear();
    this.visit(({ piece }, place) => piece && this.enter(piece, place));
  }

  at({ row, col }: Place): LiveCell {
    return this.cells[row][col];
  }

  drawnAt(place: Place): DrawnPiece | undefined {
    const piece = this.cells[place.row]?.[place.col]?.piece;
    return piece ? this.drawnPieces.get(piece.id) : undefined;
  }

  enter(piece: Piece, { row, col }: Place, size = 1): DrawnPiece {
    const drawn = { piece, row, col, size, lift: 0, squash: 0, heat: 0 };
    this.drawnPieces.set(piece.id, drawn);
    return drawn;
  }

  /** Takes a piece off its cell. */
  lift(place: Place): DrawnPiece | undefined {
    const drawn = this.drawnAt(place);
    this.at(place).piece = null;
    return drawn;
  }

  /** Changes a piece that keeps its id and its cell. */
  replace(place: Place, piece: Piece): void {
    this.at(place).piece = piece;
    const drawn = this.drawnAt(place);
    if (drawn) drawn.piece = piece;
  }

  /** The part of a hit that falls on a piece. Returns the piece if that has taken it off its cell. */
  damagePiece({ obstacle, at, left }: EventOf<'damaged'>): DrawnPiece | undefined {
    const { piece } = this.at(at);
    if (!left && (piece?.type === 'custom' ? piece.mechanic : piece?.type) === obstacle) return this.lift(at);
    if (piece?.mechanics?.[obstacle]) this.replace(at, withLayers(piece, obstacle, left));
    return undefined;
  }

  damageCell({ obstacle, at, left }: EventOf<'damaged'>): void {
    const cell = this.at(at);
    if (obstacle === 'block') cell.block = left;
    else if (obstacle === 'tile') cell.tiles = left;
    else if (obstacle === 'chain') cell.chained = false;
    else if (obstacle === 'growth') cell.growth = false;
    else if (cell.mechanics?.[obstacle]) this.cells[at.row][at.col] = withLayers(cell, obstacle, left);
  }

  turn({ gravity, spawns, exits }: EventOf<'turned'>): void {
    this.gravity = gravity;
    this.visit((cell, at) => {
      cell.spawn = spawns.some((spawn) => samePlace(spawn, at));
      cell.exit = exits.some((exit) => samePlace(exit, at));
    });
  }

  /** Counts a new piece off from those that were to come. */
  noteArrival(piece: Piece): void {
    const kinds = [piece.type, ...plugInsOf(piece).map(({ kind }) => kind)];
    const arrival = this.arrivals.find(({ kind, left }) => left > 0 && kinds.includes(kind));
    if (arrival) arrival.left--;
  }

  visit(see: (cell: LiveCell, place: Place) => void): void {
    const { cells } = this;
    for (let row = 0; row < cells.length; row++)
      for (let col = 0; col < cells[row].length; col++) see(cells[row][col], { row, col });
  }
}
