import { Ease, type Motion } from '@puzzle/three-kit';
import type { Pen } from './pen';

type Draw = (age: number, pen: Pen) => void;

/** What is drawn for a short while, and leaves nothing behind. Each has an age, which runs from 0 to 1. */
export class Moments {
  private readonly live = new Map<unknown, { age: number; readonly draw?: Draw }>();

  constructor(private readonly motion: Motion) {}

  clear(): void {
    this.live.clear();
  }

  draw(pen: Pen): void {
    for (const { draw, age } of this.live.values()) draw?.(age, pen);
  }

  /** One with a `key` takes over from an earlier one with the same, and `ageOf` follows it. */
  async play(duration: number, draw?: Draw, key: unknown = {}): Promise<void> {
    const moment = { age: 0, draw };
    this.live.set(key, moment);
    await this.motion.tween(duration, (age) => Object.assign(moment, { age }), { ease: Ease.linear });
    if (this.live.get(key) === moment) this.live.delete(key);
  }

  ageOf(key: string): number {
    return this.live.get(key)?.age ?? 1;
  }
}
