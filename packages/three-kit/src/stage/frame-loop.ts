/** Just under two frames at 60 Hz. */
const AMBIENT_GAP_MS = 32.5;
const TYPICAL_FRAME_MS = 16;
/** After a stall, motion picks up where it was instead of skipping to its end. */
const LONGEST_STEP_MS = 250;

export interface FrameLoopOptions {
  /** Draws a frame. Returns true while play needs the next one at the display's rate. */
  readonly draw: (elapsed: number, inPlay: boolean) => boolean;
  readonly wantsAmbient: () => boolean;
}

/** Draws on demand: at the display's rate in play, at 30 a second for ambient motion, and else not at all. */
export class FrameLoop {
  private readonly running = new AbortController();
  private scheduled = false;
  private due = false;
  private inPlay = false;
  private lastDrawn?: number;

  constructor(private readonly options: FrameLoopOptions) {
    const resume = (): void => {
      this.lastDrawn = undefined;
      this.request();
    };
    document.addEventListener('visibilitychange', resume, { signal: this.running.signal });
  }

  /** Draws no more, for good. */
  stop(): void {
    this.running.abort();
  }

  request(): void {
    this.due = true;
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled || document.hidden) return;
    this.scheduled = true;
    requestAnimationFrame((time) => this.tick(time));
  }

  private tick(time: number): void {
    this.scheduled = false;
    if (document.hidden || this.running.signal.aborted) return;
    const elapsed = this.lastDrawn === undefined ? TYPICAL_FRAME_MS : time - this.lastDrawn;
    if (this.due || (elapsed >= AMBIENT_GAP_MS && this.options.wantsAmbient())) {
      this.due = false;
      this.lastDrawn = time;
      this.inPlay = this.options.draw(Math.min(elapsed, LONGEST_STEP_MS), this.inPlay);
      this.due ||= this.inPlay;
    }
    if (this.due || this.options.wantsAmbient()) this.schedule();
    else this.lastDrawn = undefined;
  }
}
