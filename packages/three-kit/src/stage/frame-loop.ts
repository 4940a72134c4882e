/** Just under two frames at 60 Hz. */
const AMBIENT_GAP_MS = 32.5;
const TYPICAL_FRAME_MS = 16;
/** After a stall, motion picks up where it was instead of skipping to its end. */
const LONGEST_STEP_MS = 250;
/** How many frames are left undrawn to time the display. The first few may still wait for the GPU. */
const TIMING_FRAMES = 6;

export interface FrameLoopOptions {
  /** Draws a frame. Returns true while play needs the next one at the display's rate. */
  readonly draw: (elapsed: number, inPlay: boolean) => boolean;
  readonly wantsAmbient: () => boolean;
  /** While it says so, the next rest begins with a few undrawn frames, and `onDisplayTimed` gets their length. */
  readonly wantsDisplayTimed: () => boolean;
  readonly onDisplayTimed: (frameMs: number) => void;
}

/** Draws on demand: at the display's rate in play, at 30 a second for ambient motion, and else not at all. */
export class FrameLoop {
  private readonly running = new AbortController();
  private scheduled = false;
  private due = false;
  private inPlay = false;
  private lastDrawn?: number;
  private readonly undrawnAt: number[] = [];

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
    const { draw, wantsAmbient, wantsDisplayTimed } = this.options;
    const elapsed = this.lastDrawn === undefined ? TYPICAL_FRAME_MS : time - this.lastDrawn;
    if (!this.due && wantsDisplayTimed()) this.timeDisplay(time);
    else if (this.due || (elapsed >= AMBIENT_GAP_MS && wantsAmbient())) {
      this.due = false;
      this.lastDrawn = time;
      this.undrawnAt.length = 0;
      this.inPlay = draw(Math.min(elapsed, LONGEST_STEP_MS), this.inPlay);
      this.due ||= this.inPlay;
    }
    if (this.due || wantsAmbient() || wantsDisplayTimed()) this.schedule();
    else this.lastDrawn = undefined;
  }

  private timeDisplay(time: number): void {
    if (this.undrawnAt.push(time) < TIMING_FRAMES) return;
    const times = this.undrawnAt.splice(0);
    const gaps = times.slice(1).map((each, index) => each - times[index]);
    this.options.onDisplayTimed(gaps.sort((a, b) => a - b)[gaps.length >> 1]);
  }
}
