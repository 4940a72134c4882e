import { Ease } from './ease';

export interface TweenOptions {
  readonly ease?: (progress: number) => number;
  readonly delay?: number;
  /** A later tween with the same key takes over from this one. */
  readonly key?: unknown;
}

interface Running {
  readonly start: number;
  readonly duration: number;
  readonly show: (share: number) => void;
  readonly done: () => void;
}

/** Tweens on a clock of their own, which stops with the picture. Times are in milliseconds. */
export class Motion {
  /** Above 1 to hurry. `clear` puts it back. */
  speed = 1;
  /** The player's choice of speed, which `speed` multiplies. */
  baseSpeed = 1;
  private now = 0;
  private readonly running = new Map<unknown, Running>();

  /** `wake` asks for a frame. */
  constructor(private readonly wake: () => void = () => {}) {}

  /** Calls `update` each frame with the eased progress, lastly with 1. */
  tween(duration: number, update: (progress: number) => void, options: TweenOptions = {}): Promise<void> {
    const { ease = Ease.quadOut, delay = 0, key = {} } = options;
    this.stop(key);
    this.wake();
    return new Promise((done) => {
      this.running.set(key, { start: this.now + delay, duration, show: (share) => update(ease(share)), done });
    });
  }

  wait(duration: number): Promise<void> {
    return this.tween(duration, () => {});
  }

  /** Ends a keyed tween where it is. Whatever awaits it goes on. */
  stop(key: unknown): void {
    this.running.get(key)?.done();
    this.running.delete(key);
  }

  /** Drops every tween. Whatever awaits one never goes on, which is how a sequence is abandoned. */
  clear(): void {
    this.running.clear();
    this.speed = 1;
  }

  /** Returns whether anything moved. */
  step(elapsed: number): boolean {
    const moved = this.running.size > 0;
    this.now += elapsed * this.speed * this.baseSpeed;
    for (const [key, running] of this.running) {
      const age = this.now - running.start;
      if (age < 0) continue;
      const isOver = age >= running.duration;
      running.show(isOver ? 1 : age / running.duration);
      if (isOver && this.running.get(key) === running) this.stop(key);
    }
    return moved;
  }
}
