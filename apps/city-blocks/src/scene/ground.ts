import { type Layout, SURFACE } from '@puzzle/merge-view';
import { Random } from '@puzzle/three-kit/rules';
import type { BufferGeometry, Vector3 } from 'three';
import { Mason } from '../models/mason';
import { type Field, terraceOf } from './terrace';

export type Prop = (model: Mason) => void;

/** How far a cut-out reaches beyond the board. */
const CUT_OUT_MARGIN = 0.5;
/** From the farthest tile to the horizon. */
const HORIZON_GAP = 1.9;

function toBox(x: number, z: number, halfWidth: number, halfDepth: number): number {
  const [dx, dz] = [Math.max(0, Math.abs(x) - halfWidth), Math.max(0, Math.abs(z) - halfDepth)];
  return Math.sqrt(dx * dx + dz * dz);
}

/** The ground of one layout while it is being modelled. A cut-out has only what is on the board or just round it. */
export class Ground {
  readonly model = new Mason();
  /** How far the board reaches toward the camera, and to either side. */
  readonly near: number;
  readonly side: number;
  /** How far toward the camera the horizon is, so below 0. */
  readonly horizon: number;
  private readonly random: Random;
  private readonly phase: number;
  private readonly tiles: readonly Vector3[];
  private readonly tops: { points: number[]; color: number; height: number }[] = [];
  private readonly taken: { x: number; z: number; radius: number }[] = [];

  constructor(
    readonly layout: Layout,
    readonly isCutOut = false,
  ) {
    const { grid, land, viewpoint } = layout;
    this.tiles = land.map((place) => grid.toWorld(place));
    this.random = new Random(land.reduce((seed, { row, col }) => (seed * 31 + row * 17 + col) >>> 0, 7));
    this.phase = this.between(0, 20);
    this.near = viewpoint.down(grid.cols / 2, grid.rows / 2);
    this.side = viewpoint.across(grid.cols / 2, -grid.rows / 2);
    this.horizon = Math.min(...this.tiles.map(({ x, z }) => viewpoint.down(x, z)), 1.2 - this.near) - HORIZON_GAP;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.random.fraction();
  }

  /** The distance to the nearest tile. */
  toLand(x: number, z: number): number {
    let least = Infinity;
    for (const tile of this.tiles) least = Math.min(least, toBox(x - tile.x, z - tile.z, 0.5, 0.5));
    return least;
  }

  /** The distance to the board's rectangle. */
  toBoard(x: number, z: number): number {
    return toBox(x, z, this.layout.grid.cols / 2, this.layout.grid.rows / 2);
  }

  /** From -1 to 1, with a swell every three tiles or so. */
  noise(x: number, z: number): number {
    const { phase } = this;
    return (
      0.6 * Math.sin(1.7 * x + phase + 1.4 * Math.sin(1.1 * z)) + 0.4 * Math.sin(2.3 * z - phase + Math.sin(2.9 * x))
    );
  }

  /** Level ground in the shape of `field`, between two heights. It stops at the horizon. */
  terrace(field: Field, [top, bottom]: readonly number[], [topColor, wallColor]: readonly number[]): void {
    const terrace = terraceOf((x, z) => Math.max(field(x, z), this.pastEdge(x, z)), top, bottom);
    this.tops.push({ points: terrace.top, color: topColor, height: top });
    if (wallColor !== undefined) this.model.triangles(terrace.wall, wallColor);
  }

  /** Builds a prop, unless it is off a cut-out. `scatter` then keeps `radius` away from it. */
  put(prop: Prop, [x, z]: readonly number[], y: number, { scale = 1, turn = 0, radius = 0.3 } = {}): void {
    this.taken.push({ x, z, radius: radius * scale });
    if (this.isCutOut && this.toBoard(x, z) > 0.2) return;
    this.model.group({ at: [x, y, z], scale, turn: [0, turn, 0] }, () => prop(this.model));
  }

  /**
   * Puts up to `count` props of about that height, most of them near the board, wherever `levelAt` gives a level to
   * stand on. None hides a tile or crowds another.
   */
  scatter(
    prop: Prop,
    count: number,
    height: number,
    levelAt: (x: number, z: number) => number | false,
    radius = 0.3,
  ): void {
    const { viewpoint } = this.layout;
    for (let [tries, left] = [40 * count, count]; tries && left; tries--) {
      const spread = this.between(-1, 1);
      const [x, z] = viewpoint.onGround(
        spread * (5 + 8 * spread ** 2),
        this.between(this.horizon + 0.3, this.near + 6.5),
      );
      const [y, scale] = [levelAt(x, z), this.between(0.75, 1.15)];
      const isCrowded = this.taken.some(
        (other) => Math.hypot(other.x - x, other.z - z) < other.radius + radius * scale,
      );
      if (y === false || isCrowded || this.hidesLand(x, z, y + height * scale, radius * scale)) continue;
      this.put(prop, [x, z], y, { scale, turn: radius > 0.5 ? 0 : this.between(0, 6), radius });
      left--;
    }
  }

  /** Whether something with its top at `top` would stand on a tile, or in front of one. */
  hidesLand(x: number, z: number, top: number, radius: number): boolean {
    const { viewpoint } = this.layout;
    const [dx, dz] = viewpoint.onGround(0, -Math.max(0, top) / Math.tan(viewpoint.rise));
    return [0, 0.5, 1].some((share) => this.toLand(x + share * dx, z + share * dz) < radius);
  }

  /** The highest ground comes first, so that the GPU skips the pixels that it covers. */
  build(): BufferGeometry {
    for (const { points, color } of this.tops.sort((a, b) => b.height - a.height))
      this.model.triangles(points, color, SURFACE.ground);
    return this.model.build();
  }

  private pastEdge(x: number, z: number): number {
    return this.isCutOut ? this.toBoard(x, z) - CUT_OUT_MARGIN : this.horizon - this.layout.viewpoint.down(x, z);
  }
}
