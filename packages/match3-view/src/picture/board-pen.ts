import { CellGrid } from '@puzzle/three-kit';
import { Object3D, Vector3 } from 'three';
import type { Piece, Place } from '../rules-types';
import type { ModelBatches } from './model-batches';
import type { Moments } from './moments';
import type { LightStyle, Pen, Placing } from './pen';
import type { Shape, Sprites } from './sprites';

/** What only the live board has. */
interface Live {
  readonly under: Sprites;
  readonly over: Sprites;
  readonly moments: Moments;
}

const pose = new Object3D();
const spot = new Vector3();

/** Draws into a theme's batches: those of the board, or with no `live` part, those of a still picture. */
export class BoardPen implements Pen {
  time = 0;
  grid = new CellGrid({ rows: 1, cols: 1, plane: 'wall' });

  constructor(
    private readonly models: ModelBatches,
    private readonly live?: Live,
  ) {}

  model(name: string, at: Place, placing: Placing = {}): void {
    this.models.putProp(name, this.posed(at, placing), placing.color);
  }

  piece(piece: Piece, at: Place, placing: Placing = {}): void {
    this.models.putPiece(piece, this.posed(at, placing), 0, this.time);
  }

  light(shape: Shape, at: Place, size: number, color: number, opacity: number, style?: LightStyle): void {
    const sprites = style?.z === undefined ? this.live?.over : this.live?.under;
    sprites?.put(shape, this.grid.toWorld(at, spot).setZ(style?.z ?? 0), size, color, opacity, style);
  }

  colorOf(name: string): number {
    return this.models.colorOf(name);
  }

  ageOf(key: string): number {
    return this.live?.moments.ageOf(key) ?? 1;
  }

  private posed(at: Place, { z = 0, size = 1, turn = 0 }: Placing): Object3D {
    this.grid.toWorld(at, pose.position).setZ(z);
    if (typeof size === 'number') pose.scale.setScalar(size);
    else pose.scale.set(...size);
    if (typeof turn === 'number') pose.rotation.set(0, 0, turn);
    else pose.rotation.set(...turn);
    return pose;
  }
}
