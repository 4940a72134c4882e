import type { SlideRange } from '@puzzle/slide-core';

/** In cells. Less than this is a finger's wobble in a tap. */
const TAP_SLACK = 0.16;
/** A vehicle must come this far off what it hit before it can hit it again. */
const REBOUND = 0.25;

/** A vehicle under a finger. Distances are in cells along its lane. */
export class Drag {
  /** How far the vehicle is from where it stood. */
  offset = 0;
  isTap = true;
  private touching = 0;

  constructor(
    private readonly range: SlideRange,
    private readonly grabbedAt: number,
  ) {}

  /** Follows the finger as far as the lane is free. Returns -1 or 1 at the moment of hitting that end, else 0. */
  moveTo(finger: number): number {
    const { min, max } = this.range;
    const wanted = finger - this.grabbedAt;
    this.offset = Math.min(max, Math.max(min, wanted));
    if (Math.abs(wanted) > TAP_SLACK) this.isTap = false;
    if (Math.abs(this.offset - (this.touching > 0 ? max : min)) > REBOUND) this.touching = 0;
    // A boxed-in vehicle touches both ends at once, so a trembling finger would rattle it.
    const wobbles = min === max ? Math.abs(wanted) <= TAP_SLACK : this.isTap;
    const side = wobbles ? 0 : Math.sign(wanted - this.offset);
    if (side === 0 || side === this.touching) return 0;
    this.touching = side;
    return side;
  }

  /** The whole cells that letting go would slide. */
  get slide(): number {
    return Math.round(this.offset) || 0;
  }
}
