import type { Exit } from '@puzzle/slide-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import type { Random } from '@puzzle/three-kit/rules';
import type { Object3D } from 'three';
import type { Fleet } from '../models/looks';

/** Scenery stands within this distance of the middle of the lot. */
export const TOWN_REACH = 16;
/** The ground repeats at twice this distance. */
export const TILE_REACH = 3;

/** Adds one piece of scenery at the origin, facing +Z. */
export type Piece = (model: ModelBuilder, random: Random) => void;

export interface Hour {
  /** The colours of the two lights. They stay near white, so that the vehicles keep their own. */
  readonly sun: number;
  readonly sky: number;
  /** Multiplies the colours of the scenery alone. */
  readonly tint: number;
  /** Where the shadow of a point one unit high falls, and its `#rrggbb` colour. */
  readonly shadow: { readonly x: number; readonly z: number };
  readonly shade: string;
}

/** A pool of light on the ground. Its colour is `#rrggbb`. */
export interface Glow {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly color: string;
}

/** What a place is built with. */
export interface Site {
  readonly model: ModelBuilder;
  readonly random: Random;
  readonly exit: Exit;
  readonly glows: Glow[];
}

/** Scenery that moves, at a draw call each. */
export interface Mover {
  readonly piece: Piece;
  pose(object: Object3D, seconds: number): void;
}

/** All that surrounds the lot in a chapter or a grade. */
export interface Place {
  readonly hour: Hour;
  /** The colour of the ground, and its height if it is water below a quay. */
  readonly land: number;
  readonly landLevel?: number;
  readonly asphalt: number;
  readonly kerb: number;
  readonly fleet: Fleet;
  /** A vehicle that passes by. */
  readonly traffic?: { readonly model: string; readonly color: number; readonly z: number };
  readonly movers?: readonly Mover[];
  /** Paints over one tile of `land`. */
  paintGround(pen: CanvasRenderingContext2D, random: Random): void;
  build(site: Site): void;
  /** For the menu's picture: something the size of a tree, and something the size of a bush. */
  readonly emblem: Piece;
  readonly trim: Piece;
}
