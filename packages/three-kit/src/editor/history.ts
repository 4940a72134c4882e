import { signal } from '@preact/signals';

const MAX_STEPS = 200;

interface Steps<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A value with undo and redo. Its getters are signals' values. */
export class History<T> {
  private readonly steps;
  private lastRun?: unknown;

  constructor(present: T) {
    this.steps = signal<Steps<T>>({ past: [], present, future: [] });
  }

  get present(): T {
    return this.steps.value.present;
  }

  get canUndo(): boolean {
    return this.steps.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.steps.value.future.length > 0;
  }

  /** Changes in a row with the same `run`, such as the cells of a stroke, are one step. Returns whether it differs. */
  change(next: T, run?: unknown): boolean {
    const { past, present } = this.steps.peek();
    if (isSame(next, present)) return false;
    const continues = run !== undefined && run === this.lastRun;
    this.lastRun = run;
    this.steps.value = { past: continues ? past : [...past, present].slice(-MAX_STEPS), present: next, future: [] };
    return true;
  }

  undo(): void {
    const { past, present, future } = this.steps.peek();
    this.lastRun = undefined;
    if (past.length) {
      this.steps.value = { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
    }
  }

  redo(): void {
    const { past, present, future } = this.steps.peek();
    this.lastRun = undefined;
    if (future.length) this.steps.value = { past: [...past, present], present: future[0], future: future.slice(1) };
  }
}
