/** Longer than an audio device takes to start. */
const STUCK_AFTER_MS = 1000;

/** Notices an audio clock that stands still when it should run, whatever its context's `state` says. */
export class ClockWatch {
  private lastTime = 0;
  private lastMoved = performance.now();
  private isExpected = false;

  constructor(private readonly context: { readonly currentTime: number }) {}

  /** Call it several times a second. */
  check(): void {
    if (this.context.currentTime === this.lastTime) return;
    this.lastTime = this.context.currentTime;
    this.lastMoved = performance.now();
    this.isExpected = false;
  }

  /** Gives a context that is told to resume time to do so. Telling it again gives it no more. */
  expectToRun(): void {
    if (!this.isExpected) this.lastMoved = performance.now();
    this.isExpected = true;
  }

  isStuck(): boolean {
    this.check();
    return performance.now() - this.lastMoved > STUCK_AFTER_MS;
  }
}
