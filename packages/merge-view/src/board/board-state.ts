import type { Cell, Event, Place, Site } from '@puzzle/merge-core';
import { Ease, type Motion } from '@puzzle/three-kit';
import { MathUtils } from 'three';

/** A building as it is drawn. Its place has fractions while it slides. */
export interface DrawnBuilding {
  readonly tier: number;
  row: number;
  col: number;
  lift: number;
  size: number;
  /** Above 0 is squat, and below is tall. */
  squash: number;
  spin: number;
  flash: number;
  /** From 0 to 1: how far it leans to the ghost, and how faded it is. */
  lean: number;
  fade: number;
}

type Merged = Extract<Event, { type: 'merged' }>;

const { lerp } = MathUtils;

/** The buildings on the board and their motion. It needs no WebGL. */
export class BoardState {
  readonly buildings = new Map<number, DrawnBuilding>();

  constructor(private readonly motion: Motion) {}

  reset(cells: readonly (readonly Cell[])[]): void {
    this.buildings.clear();
    for (const [row, line] of cells.entries()) {
      for (const [col, cell] of line.entries()) if (cell.type === 'building') this.add({ ...cell, row, col });
    }
  }

  /** Resolves as it lands. */
  async drop(site: Site): Promise<void> {
    const building = this.add(site, { lift: 0.45 });
    await this.motion.tween(90, (share) => Object.assign(building, { lift: 0.45 * (1 - share) }), {
      ease: Ease.quadIn,
    });
    this.wobble(building, 0.3);
  }

  /** Slides a merge's buildings together. Resolves as the new one starts to rise. */
  async merge(event: Merged): Promise<void> {
    await Promise.all(event.from.map((site) => this.slide(site, event, 0, 1)));
    for (const { id } of event.from) this.buildings.delete(id);
    const building = this.add(event, { size: 0.4, flash: 1 });
    const rise = (share: number): void => {
      building.size = lerp(0.4, 1, Ease.backOut(share)) + 0.22 * Math.sin(Math.PI * share);
      building.flash = (1 - share) ** 2;
    };
    this.motion.tween(380, rise, { ease: Ease.linear, key: building });
  }

  /** The first of a tier rises, turns once, and lands. */
  async parade(id: number): Promise<void> {
    const building = this.buildings.get(id) as DrawnBuilding;
    const turn = (share: number): void => {
      const height = Math.min(1, 1.5 * Math.sin(Math.PI * share));
      Object.assign(building, {
        lift: 0.9 * height,
        size: 1 + 0.6 * height,
        flash: 0,
        spin: 2 * Math.PI * Ease.cubicInOut(share),
      });
    };
    await this.motion.tween(1100, turn, { ease: Ease.linear, key: building });
    this.wobble(building, 0.3);
  }

  /** Takes back a turn's events. */
  async rewind(events: readonly Event[]): Promise<void> {
    for (const event of events.toReversed()) {
      if (event.type === 'merged') {
        this.buildings.delete(event.id);
        for (const site of event.from) this.add({ ...site, row: event.row, col: event.col });
        await Promise.all(event.from.map((site) => this.slide(site, event, 1, 0)));
      } else if (event.type === 'placed') {
        const building = this.buildings.get(event.id) as DrawnBuilding;
        await this.motion.tween(150, (share) => Object.assign(building, { lift: share, size: 1 - share }), {
          key: building,
        });
        this.buildings.delete(event.id);
      }
    }
  }

  /** A ripple of hops from the far corner to the near one. */
  async wave(): Promise<void> {
    const hops = [...this.buildings.values()].map((building) =>
      this.motion.tween(420, (share) => Object.assign(building, { lift: 0.35 * Math.sin(Math.PI * share) }), {
        delay: 80 * (building.row + building.col),
      }),
    );
    await Promise.all(hops);
  }

  wobble(building: DrawnBuilding, strength: number): void {
    const settle = (share: number): void => {
      building.squash = strength * Math.cos(share * 2.5 * Math.PI) * (1 - share);
    };
    this.motion.tween(260, settle, { ease: Ease.linear });
  }

  /** Between a building's own cell, at 0, and the merge's, at 1. */
  private slide(site: Site, to: Place, start: number, end: number): Promise<void> {
    const building = this.buildings.get(site.id) as DrawnBuilding;
    const move = (progress: number): void => {
      const share = lerp(start, end, progress);
      building.row = lerp(site.row, to.row, share);
      building.col = lerp(site.col, to.col, share);
      building.size = 1 - 0.25 * share;
      building.flash = 0.7 * Math.max(0, share) ** 2;
    };
    return this.motion.tween(230, move, { ease: end ? Ease.backIn : Ease.quadOut, key: building });
  }

  private add({ id, tier, row, col }: Site, pose?: Partial<DrawnBuilding>): DrawnBuilding {
    const building = { tier, row, col, lift: 0, size: 1, squash: 0, spin: 0, flash: 0, lean: 0, fade: 0, ...pose };
    this.buildings.set(id, building);
    return building;
  }
}
