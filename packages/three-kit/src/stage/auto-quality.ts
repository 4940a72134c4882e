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

/** A phone that is saving power offers only 30 frames a second, however little is drawn. */
const isNearThirty = (frameMs: number): boolean => frameMs > 1000 / 34 && frameMs < 1000 / 27;

/** Steps down through the tiers while play runs under 55 frames a second. It never steps back, which would flicker. */
export class AutoQuality {
  /** Play has run at about 30 frames a second, and only `observeDisplay` can tell whether the GPU is the cause. */
  needsDisplayRate = false;
  private isCapped = false;
  private step = 0;
  private frames: number[] = [];

  get tier(): Tier {
    return TIERS[this.step];
  }

  /** Takes the time between two frames of play. */
  observe(elapsed: number): void {
    if (this.step === TIERS.length - 1 || this.needsDisplayRate) return;
    const { frames } = this;
    frames.push(elapsed);
    if (frames.length < SAMPLE_FRAMES || frames.reduce((sum, ms) => sum + ms) < SAMPLE_MS) return;
    this.frames = [];
    const median = frames.sort((a, b) => a - b)[frames.length >> 1];
    if (isNearThirty(median)) this.needsDisplayRate = !this.isCapped;
    else if (median > SLOWEST_FRAME_MS) this.step++;
    else this.isCapped = false;
  }

  /** Takes the time between two of the display's frames while nothing is drawn. */
  observeDisplay(frameMs: number): void {
    this.needsDisplayRate = false;
    this.isCapped = isNearThirty(frameMs);
    if (!this.isCapped) this.step++;
  }
}
