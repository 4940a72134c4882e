import type { Place } from '@puzzle/merge-core';
import { type CellGrid, Decals, type Footprint } from '@puzzle/three-kit';
import { GreaterDepth, Group, MathUtils, Vector3 } from 'three';
import { tierOf } from '../tiers';
import type { Skyline } from './skyline';
import type { Actor, Town } from './town';

/** The building that a finger would place. */
export interface Ghost extends Place {
  readonly tier: number;
  /** The ids of the buildings that would merge with it. */
  readonly merging: ReadonlySet<number>;
}

const SHADE = 0x6b3018;
const EASE_MS = 110;

/** Whether a building stands between the camera and a cell. */
export function hides({ row, col, tier }: Pick<Actor, 'row' | 'col' | 'tier'>, cell: Place): boolean {
  const [down, right] = [row - cell.row, col - cell.col];
  // Each step toward the camera takes about a tile's height to look over.
  return (
    down >= 0 &&
    right >= 0 &&
    Math.abs(down - right) <= 1 &&
    down + right > 0 &&
    down + right < tierOf(tier).height + 0.8
  );
}

/** Draws the town's buildings, their shadows, the ghost and the marks on empty tiles. */
export class BoardPicture extends Group {
  ghost: Ghost | undefined;
  /** A ring that spreads from a merge: `share` runs from 0 to 1. */
  ripple: (Place & { share: number; reach: number }) | undefined;
  private readonly marks = new Decals(0.004);
  /** Drawn only where a building is in the way. */
  private readonly hiddenMarks = new Decals(0.01);
  private readonly point = new Vector3();
  private readonly leanTo = { row: 0, col: 0 };

  constructor(
    private readonly grid: CellGrid,
    private readonly town: Town,
  ) {
    super();
    this.hiddenMarks.material.depthFunc = GreaterDepth;
    this.add(this.marks, this.hiddenMarks);
  }

  /** Returns whether anything is still easing. */
  draw(skyline: Skyline, elapsed: number, time: number): boolean {
    const { marks, hiddenMarks, ghost, ripple } = this;
    marks.begin();
    hiddenMarks.begin();
    if (ghost) Object.assign(this.leanTo, { row: ghost.row, col: ghost.col });
    let easing = false;
    const taken = new Set<number>();
    for (const [id, actor] of this.town.actors) {
      const merges = ghost?.merging.has(id) ?? false;
      const wanted = { lean: Number(merges), fade: Number(!!ghost && hides(actor, ghost)) };
      for (const name of ['lean', 'fade'] as const) {
        actor[name] += MathUtils.clamp(wanted[name] - actor[name], -elapsed / EASE_MS, elapsed / EASE_MS);
        easing ||= Math.abs(actor[name] - wanted[name]) > 1e-6;
      }
      this.drawActor(skyline, actor, time);
      taken.add(Math.round(actor.row) * this.grid.cols + Math.round(actor.col));
    }
    if (ghost) this.drawGhost(skyline, ghost, time);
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

  private drawActor(skyline: Skyline, actor: Actor, time: number): void {
    const { tier, size, squash, lean, fade } = actor;
    const pose = skyline.pose(tier);
    const [dx, dz] = [this.leanTo.col - actor.col, this.leanTo.row - actor.row];
    const pull = (lean * (1 + 0.35 * Math.sin(time * 7))) / (Math.hypot(dx, dz) || 1);
    const tilt = 0.2 / Math.max(1, tierOf(tier).height);
    this.grid
      .toWorld(actor, pose.position)
      .add(this.point.set(0.1 * pull * dx, actor.lift + 0.08 * lean, 0.1 * pull * dz));
    pose.rotation.set(tilt * pull * dz, actor.spin, -tilt * pull * dx);
    pose.scale.set(1 + squash / 2, 1 - squash, 1 + squash / 2).multiplyScalar(size);
    skyline.put(tier, 1 - (lean ? 0.5 : 0.75) * fade, actor.flash);

    const foot = this.square(actor, 0.84 * size);
    const cast = 0.04 + 0.035 * tierOf(tier).height;
    this.marks.put(
      { ...foot, x: foot.x + cast, z: foot.z - cast / 2 },
      { color: SHADE, opacity: 0.34, radius: 0.1, blur: 0.09 },
    );
    if (lean) this.marks.put(this.square(actor, 0.94), { color: 0xffb300, opacity: 0.9 * lean, radius: 0.08 });
  }

  private drawGhost(skyline: Skyline, ghost: Ghost, time: number): void {
    const color = ghost.merging.size ? 0xffb300 : 0x1aa59a;
    this.marks.put(this.square(ghost, 0.92), { color, opacity: 0.55, radius: 0.08 });
    this.marks.put(this.square(ghost, 0.94), { color, opacity: 1, radius: 0.08, line: 0.07 });
    this.grid.toWorld(ghost, skyline.pose(ghost.tier).position).setY(0.3 + 0.04 * Math.sin(time * 4));
    skyline.put(ghost.tier, 1, 0.2 + 0.08 * Math.sin(time * 4));
  }
}
