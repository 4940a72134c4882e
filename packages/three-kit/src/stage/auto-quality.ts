export type Quality = 'high' | 'low';

export interface Tier {
  readonly quality: Quality;
  /** The most device pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

export const TIERS: readonly Tier[] = [
  { quality: 'high', pixelRatio: 2 },
  { quality: 'high', pixelRatio: 1.5 },
  { quality: 'low', pixelRatio: 1.5 },
  { quality: 'low', pixelRatio: 1 },
];

const SLOWEST_FRAME_MS = 1000 / 55;
/** A verdict needs this much play, so that one stall condemns nothing. */
const SAMPLE_MS = 700;
const SAMPLE_FRAMES = 8;

/** Steps down through the tiers while play runs under 55 frames a second. It never steps back, which would flicker. */
export class AutoQuality {
  private step = 0;
  private frames: number[] = [];

  get tier(): Tier {
    return TIERS[this.step];
  }

  /** Takes the time between two frames of play. Returns whether the tier changed. */
  observe(elapsed: number): boolean {
    if (this.step === TIERS.length - 1) return false;
    const { frames } = this;
    frames.push(elapsed);
    if (frames.length < SAMPLE_FRAMES || frames.reduce((sum, ms) => sum + ms) < SAMPLE_MS) return false;
    this.frames = [];
    const slow = frames.sort((a, b) => a - b)[frames.length >> 1] > SLOWEST_FRAME_MS;
    if (slow) this.step++;
    return slow;
  }
}
