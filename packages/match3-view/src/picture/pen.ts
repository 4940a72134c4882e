import type { Triple } from '@puzzle/three-kit';
import type { Piece, Place } from '../rules-types';
import type { Shape, SpriteStyle } from './sprites';

export interface Placing {
  /** Toward the viewer, in cells. Pieces are at 0. */
  readonly z?: number;
  readonly size?: number | Triple;
  /** Radians: anticlockwise, or about each axis. */
  readonly turn?: number | Triple;
  /** For the parts that are marked `paint`. */
  readonly color?: number;
}

export interface LightStyle extends SpriteStyle {
  /** With a depth, it is hidden by what is nearer. Without one it is in front of everything. */
  readonly z?: number;
}

/** Draws at places of the board, whose rows and columns may be fractions. */
export interface Pen {
  /** Seconds of ambient motion. */
  readonly time: number;
  /** One of the theme's props, or `stroke`, a flat square one cell wide that takes any colour. */
  model(name: string, at: Place, placing?: Placing): void;
  piece(piece: Piece, at: Place, placing?: Placing): void;
  /** A glow or a marker. Pictures for the menus leave these out. */
  light(shape: Shape, at: Place, size: number, color: number, opacity: number, style?: LightStyle): void;
  /** The colour of a gem, by its letter, or of a prop. */
  colorOf(name: string): number;
  /** How far a pulse has run, from 0 to 1. It is 1 when there is none. */
  ageOf(key: string): number;
}

/** A place that is some cells to the right of another, and some above it. */
export const beside = ({ row, col }: Place, right: number, up: number): Place => ({ row: row - up, col: col + right });

export const keyOf = ({ row, col }: Place): string => `${row} ${col}`;
