import { Decals, Ease, type ScreenPoint, type Stage } from '@puzzle/three-kit';
import { MathUtils, Vector3 } from 'three';
import { type Theme, tierOf } from '../theme';
import type { ModelBatches } from './model-batches';

/** Distances from the camera. The picture is orthographic, so they only put the tray before the scenery. */
const DEPTH = { panel: 30, models: 24, carried: 14 };
const PANEL = { color: 0xfff6e3, opacity: 1, radius: 16, blur: 0.6 };

/** The queue, drawn in the scene where the page's own empty boxes mark its places. */
export class Tray {
  readonly panel = new Decals();
  /** Where a finger holds the first building, away from the board. */
  carried: ScreenPoint | undefined;
  private queue: readonly number[] = [];
  private frame = new DOMRect();
  private slots: readonly DOMRect[] = [];
  /** From 1 to 0, as the buildings move up a place, and as a bought one pops in. */
  private behind = 0;
  private popping = 0;
  private unitsAPixel = 0;

  constructor(
    private readonly stage: Stage,
    private readonly theme: Theme,
  ) {}

  /** Call it whenever the page is laid out. */
  measure(frame: Element, slots: readonly Element[]): void {
    const { stage, panel } = this;
    this.frame = frame.getBoundingClientRect();
    this.slots = slots.map((slot) => slot.getBoundingClientRect());
    panel.position.copy(this.inWorld({ x: 0, y: 0 }, DEPTH.panel));
    this.unitsAPixel = this.inWorld({ x: 1, y: 0 }, DEPTH.panel).distanceTo(panel.position);
    panel.quaternion.copy(stage.camera.quaternion);
    panel.rotateX(Math.PI / 2).scale.setScalar(this.unitsAPixel);
    const around = ({ x, y, width, height }: DOMRect, down = 0) => ({
      x: x + width / 2,
      z: y + height / 2 + down,
      width,
      depth: height,
    });
    panel.begin();
    panel.put(around(this.frame, 9), { ...PANEL, color: 0x5a2a12, opacity: 0.3, blur: 8 });
    panel.put(around(this.frame, 5), { ...PANEL, color: 0xc98f5c });
    panel.put(around(this.frame), PANEL);
    for (const [index, slot] of this.slots.entries())
      panel.put(around(slot), { ...PANEL, radius: 11, color: index ? 0xf3e2c2 : 0xffd98a });
    stage.invalidate();
  }

  holds({ x, y }: ScreenPoint): boolean {
    const { left, right, top, bottom } = this.frame;
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  show(queue: readonly number[]): void {
    Object.assign(this, { queue, behind: 0, popping: 0 });
  }

  advance(queue: readonly number[]): void {
    Object.assign(this, { queue, behind: 1 });
    this.stage.motion.tween(260, (share) => Object.assign(this, { behind: 1 - share }), { key: this });
  }

  replaceHead(tier: number): Promise<void> {
    this.queue = [tier, ...this.queue.slice(1)];
    return this.stage.motion.tween(340, (share) => Object.assign(this, { popping: 1 - share }), {
      ease: Ease.backOut,
    });
  }

  /** Where the first building is, for confetti. */
  get head(): Vector3 {
    const { x, y, width, height } = this.slots[0];
    return this.inWorld({ x: x + width / 2, y: y + height / 2 }, DEPTH.carried);
  }

  draw(models: ModelBatches, time: number): void {
    for (const [index, slot] of this.slots.entries()) {
      const tier = this.queue[index];
      const before = this.slots[index + 1] ?? slot;
      const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((side) =>
        MathUtils.lerp(slot[side], before[side], this.behind),
      );
      // As the camera sees it, a plot is 1.2 wide and 1 high, and a building adds a little over half of its height.
      const tall = Math.max(1.1, 0.85 + 0.58 * tierOf(this.theme, tier).height);
      const pixels = Math.min(width / 1.3, (height - 6) / tall);
      const arriving = before === slot ? this.behind : index ? 0 : this.popping;
      const bob = index ? 0 : 1.5 * Math.sin(time * 2.6);
      const held = index ? undefined : this.carried;
      const foot = held ?? { x: x + width / 2, y: y + height / 2 + (tall / 2 - 0.5) * pixels + bob };
      const pose = models.pose(tier);
      pose.position.copy(this.inWorld(foot, held ? DEPTH.carried : DEPTH.models));
      pose.scale.setScalar(held ? 1.1 : pixels * this.unitsAPixel * (1 - arriving));
      models.put(tier);
    }
  }

  private inWorld(point: ScreenPoint, depth: number): Vector3 {
    return this.stage.rayThrough(point).at(depth, new Vector3());
  }
}
