import { signal } from '@preact/signals';
import type { Vector3Like } from 'three';

export interface Caption {
  readonly id: number;
  readonly text: string;
  /** Where in the world it floats up from. Without it, it is an announcement over the board. */
  readonly at?: Vector3Like;
}

/** As long as the longest of their animations. */
const LIFE_MS = 1200;

/** Words that flash over the picture, such as points and cheers. `CaptionLayer` shows them. */
export class Captions {
  readonly shown = signal<readonly Caption[]>([]);
  private lastId = 0;

  float(text: string, at: Vector3Like): void {
    this.add({ id: ++this.lastId, text, at }, this.shown.peek());
  }

  /** Replaces the announcement before it. */
  announce(text: string): void {
    this.add(
      { id: ++this.lastId, text },
      this.shown.peek().filter(({ at }) => at),
    );
  }

  clear(): void {
    this.shown.value = [];
  }

  private add(caption: Caption, others: readonly Caption[]): void {
    this.shown.value = [...others, caption];
    setTimeout(() => {
      this.shown.value = this.shown.peek().filter((other) => other !== caption);
    }, LIFE_MS);
  }
}
