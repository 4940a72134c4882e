import { Decals, type Footprint, type ScreenPoint, type Stage } from '@puzzle/three-kit';
import { MathUtils, Vector3 } from 'three';
import type { HandState } from '../board/hand-state';
import { lookOf, type Theme, type Thing } from '../theme';
import type { ModelBatches } from './model-batches';

/** Where a model stands on screen, and how many pixels a tile is there. */
interface Stand extends ScreenPoint {
  readonly pixels: number;
}

/** Distances from the camera. The picture is orthographic, so they only put the tray before the scenery. */
const DEPTH = { panel: 30, models: 24, carried: 14 };
const PANEL = { color: 0xfff6e3, opacity: 1, radius: 16, blur: 0.6 };
/** How high a piece is thrown between the hand and the Depot, in pixels. */
const THROW = 46;

const TURN = 0.66;

const { lerp } = MathUtils;

const isIn = ({ x, y }: ScreenPoint, box?: DOMRect): boolean =>
  !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

const footprintOf = ({ x, y, width, height }: DOMRect, down = 0, inset = 0): Footprint => ({
  x: x + width / 2,
  z: y + height / 2 + down,
  width: width - 2 * inset,
  depth: height - 2 * inset,
});

const between = (from: Stand, to: Stand, share: number, arc = 0): Stand => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share) - arc * Math.sin(Math.PI * share),
  pixels: lerp(from.pixels, to.pixels, share),
});

/** The queue and the Depot, drawn in the scene where the page's own empty boxes mark their places. */
export class Tray {
  readonly panel = new Decals();
  /** Where a finger holds the first piece, away from the board. */
  carried: ScreenPoint | undefined;
  private frame?: DOMRect;
  private depot?: DOMRect;
  private slots: readonly DOMRect[] = [];
  private unitsAPixel = 0;

  constructor(
    private readonly stage: Stage,
    private readonly theme: Theme,
    private readonly hand: HandState,
    private readonly models: ModelBatches,
  ) {}

  /** Call it whenever the page is laid out. */
  measure(frame: Element, slots: readonly Element[], depot?: Element): void {
    const { stage, panel } = this;
    this.frame = frame.getBoundingClientRect();
    this.depot = depot?.getBoundingClientRect();
    this.slots = slots.map((slot) => slot.getBoundingClientRect());
    panel.position.copy(this.inWorld({ x: 0, y: 0 }, DEPTH.panel));
    this.unitsAPixel = this.inWorld({ x: 1, y: 0 }, DEPTH.panel).distanceTo(panel.position);
    panel.quaternion.copy(stage.camera.quaternion);
    panel.rotateX(Math.PI / 2).scale.setScalar(this.unitsAPixel);
    panel.begin();
    for (const box of this.depot ? [this.frame, this.depot] : [this.frame]) {
      panel.put(footprintOf(box, 9), { ...PANEL, color: 0x5a2a12, opacity: 0.3, blur: 8 });
      panel.put(footprintOf(box, 5), { ...PANEL, color: 0xc98f5c });
      panel.put(footprintOf(box), PANEL);
    }
    for (const [index, slot] of this.slots.entries())
      panel.put(footprintOf(slot), { ...PANEL, radius: 11, color: index ? 0xf3e2c2 : 0xffd98a });
    if (this.depot) panel.put(footprintOf(this.depot, 0, 7), { ...PANEL, radius: 11, color: 0xc4e8dc });
    stage.invalidate();
  }

  holds(point: ScreenPoint): boolean {
    return isIn(point, this.frame);
  }

  holdsDepot(point: ScreenPoint): boolean {
    return isIn(point, this.depot);
  }

  /** Where the first piece is, for confetti. */
  get head(): Vector3 {
    const { x, z } = footprintOf(this.slots[0]);
    return this.inWorld({ x, y: z }, DEPTH.carried);
  }

  draw(time: number): void {
    const { slots, depot, carried } = this;
    const { queue, stored, behind, popping, storing, fetching } = this.hand;
    for (const [index, piece] of queue.slice(0, slots.length).entries()) {
      const own = this.standIn(slots[index], piece);
      const other = slots[index + Math.sign(behind)];
      let stand = other ? between(own, this.standIn(other, piece), Math.abs(behind)) : own;
      let size = other ? 1 : 1 - Math.abs(behind);
      if (!index) {
        stand = { ...stand, y: stand.y + 1.5 * Math.sin(time * 2.6) };
        size *= 1 - popping;
        if (depot && fetching) stand = between(stand, this.standInDepot(depot, piece), fetching, THROW / 3);
      }
      if (!index && carried) this.put(piece, { ...carried, pixels: 1.1 / this.unitsAPixel }, 1, DEPTH.carried);
      else this.put(piece, stand, size, DEPTH.models - (!index && fetching ? 4 : 0));
    }
    if (!depot) return;
    this.put('depot', this.standInDepot(depot, 'depot'), 1, DEPTH.models);
    if (!stored) return;
    const stand = between(this.standInDepot(depot, stored), this.standIn(slots[0], stored), storing, THROW);
    this.put(stored, stand, 1, DEPTH.carried);
  }

  private standIn({ x, y, width, height }: DOMRect, thing: Thing): Stand {
    // As the camera sees it, a plot is 1.2 wide and 1 high, and a building adds a little over half of its height.
    const tall = Math.max(1.1, 0.8 + 0.56 * lookOf(this.theme, thing).height);
    const pixels = Math.min(width / 1.25, (height - 6) / tall);
    return { x: x + width / 2, y: y + height / 2 + (tall / 2 - 0.48) * pixels, pixels };
  }

  /** A stored piece stands on the Depot's floor, and shrinks if it is too tall for the box. */
  private standInDepot({ x, y, width, height }: DOMRect, thing: Thing): Stand {
    const pixels = Math.min(width / 1.95, height / 2);
    const room = (0.6 * height) / (0.3 + 0.56 * lookOf(this.theme, thing).height);
    return {
      x: x + width / 2,
      y: y + height / 2 + 0.22 * pixels,
      pixels: thing === 'depot' ? pixels : Math.min(1.15 * pixels, room),
    };
  }

  private put(thing: Thing, stand: Stand, size: number, depth: number): void {
    const pose = this.models.pose(thing);
    pose.position.copy(this.inWorld(stand, depth));
    // Whatever the board's view, a piece here shows its front and its side.
    const { x, z } = this.stage.camera.position;
    pose.rotation.y = Math.atan2(x, z) - TURN;
    pose.scale.setScalar(stand.pixels * this.unitsAPixel * size);
    this.models.putUndimmed(thing);
  }

  private inWorld(point: ScreenPoint, depth: number): Vector3 {
    return this.stage.rayThrough(point).at(depth, new Vector3());
  }
}
