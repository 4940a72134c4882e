import type { Place } from '@puzzle/merge-core';
import { type CellGrid, Decals, type Footprint } from '@puzzle/three-kit';
import { GreaterDepth, Group, MathUtils, Vector3 } from 'three';
import type { BoardState, DrawnBuilding } from '../board/board-state';
import { type Theme, tierOf } from '../theme';
import type { ModelBatches } from './model-batches';

/** The building that a finger would place. */
export interface Ghost extends Place {
  readonly tier: number;
  /** The ids of the buildings that would merge with it. */
  readonly merging: ReadonlySet<number>;
}

const SHADE = 0x6b3018;
const EASE_MS = 110;

/** Whether a building stands between the camera and a cell. */
export function hides({ row, col }: Place, height: number, cell: Place): boolean {
  const [down, right] = [row - cell.row, col - cell.col];
  // Each step toward the camera takes about a tile's height to look over.
  return down >= 0 && right >= 0 && Math.abs(down - right) <= 1 && down + right > 0 && down + right < height + 0.8;
}

/** Draws the buildings, their shadows, the ghost and the marks on empty tiles. */
export class Tiles extends Group {
  ghost: Ghost | undefined;
  /** A ring that spreads from a merge: `share` runs from 0 to 1. */
  ripple: (Place & { share: number; reach: number }) | undefined;
  private readonly marks = new Decals(0.004);
  /** Drawn only where a building is in the way. */
  private readonly hiddenMarks = new Decals(0.01);
  private readonly point = new Vector3();
  private readonly leanTo = { row: 0, col: 0 };

  constructor(
    private readonly theme: Theme,
    private readonly grid: CellGrid,
    private readonly boardState: BoardState,
  ) {
    super();
    this.hiddenMarks.material.depthFunc = GreaterDepth;
    this.add(this.marks, this.hiddenMarks);
  }

  /** Returns whether anything is still easing. */
  draw(models: ModelBatches, elapsed: number, time: number): boolean {
    const { marks, hiddenMarks, ghost, ripple } = this;
    marks.begin();
    hiddenMarks.begin();
    if (ghost) Object.assign(this.leanTo, { row: ghost.row, col: ghost.col });
    let easing = false;
    const taken = new Set<number>();
    for (const [id, building] of this.boardState.buildings) {
      const merges = ghost?.merging.has(id) ?? false;
      const wanted = {
        lean: Number(merges),
        fade: Number(!!ghost && hides(building, tierOf(this.theme, building.tier).height, ghost)),
      };
      for (const name of ['lean', 'fade'] as const) {
        building[name] += MathUtils.clamp(wanted[name] - building[name], -elapsed / EASE_MS, elapsed / EASE_MS);
        easing ||= Math.abs(building[name] - wanted[name]) > 1e-6;
      }
      this.drawBuilding(models, building, time);
      taken.add(Math.round(building.row) * this.grid.cols + Math.round(building.col));
    }
    if (ghost) this.drawGhost(models, ghost, time);
    for (let cell = 0; cell < this.grid.rows * this.grid.cols; cell++) {
      if (!taken.has(cell)) this.markEmpty({ row: Math.floor(cell / this.grid.cols), col: cell % this.grid.cols });
    }
    if (ripple && ripple.share < 1) {
      const side = 0.6 + ripple.reach * ripple.share;
      marks.put(this.square(ripple, side), {
        color: 0xffffff,
        opacity: 1 - ripple.share,
        radius: side / 2,
        line: 0.16,
        blur: 0.04,
      });
    }
    return easing;
  }

  private square(place: Place, side: number): Footprint {
    const { x, z } = this.grid.toWorld(place, this.point);
    return { x, z, width: side, depth: side };
  }

  private markEmpty(place: Place): void {
    this.marks.put(this.square(place, 0.16), { color: 0xd9a066, opacity: 0.5, radius: 0.03 });
    if (this.ghost) return;
    this.hiddenMarks.put(this.square(place, 0.46), { color: 0xffffff, opacity: 0.95, radius: 0.1 });
    this.hiddenMarks.put(this.square(place, 0.33), { color: 0x0fb86a, opacity: 1, radius: 0.06 });
  }

  private drawBuilding(models: ModelBatches, building: DrawnBuilding, time: number): void {
    const { tier, size, squash, lean, fade } = building;
    const pose = models.pose(tier);
    const [dx, dz] = [this.leanTo.col - building.col, this.leanTo.row - building.row];
    const pull = (lean * (1 + 0.35 * Math.sin(time * 7))) / (Math.hypot(dx, dz) || 1);
    const tilt = 0.2 / Math.max(1, tierOf(this.theme, tier).height);
    this.grid
      .toWorld(building, pose.position)
      .add(this.point.set(0.1 * pull * dx, building.lift + 0.08 * lean, 0.1 * pull * dz));
    pose.rotation.set(tilt * pull * dz, building.spin, -tilt * pull * dx);
    pose.scale.set(1 + squash / 2, 1 - squash, 1 + squash / 2).multiplyScalar(size);
    models.put(tier, 1 - (lean ? 0.5 : 0.75) * fade, building.flash);

    const foot = this.square(building, 0.84 * size);
    const cast = 0.04 + 0.035 * tierOf(this.theme, tier).height;
    this.marks.put(
      { ...foot, x: foot.x + cast, z: foot.z - cast / 2 },
      { color: SHADE, opacity: 0.34, radius: 0.1, blur: 0.09 },
    );
    if (lean) this.marks.put(this.square(building, 0.94), { color: 0xffb300, opacity: 0.9 * lean, radius: 0.08 });
  }

  private drawGhost(models: ModelBatches, ghost: Ghost, time: number): void {
    const color = ghost.merging.size ? 0xffb300 : 0x1aa59a;
    this.marks.put(this.square(ghost, 0.92), { color, opacity: 0.55, radius: 0.08 });
    this.marks.put(this.square(ghost, 0.94), { color, opacity: 1, radius: 0.08, line: 0.07 });
    this.grid.toWorld(ghost, models.pose(ghost.tier).position).setY(0.3 + 0.04 * Math.sin(time * 4));
    models.put(ghost.tier, 1, 0.2 + 0.08 * Math.sin(time * 4));
  }
}
