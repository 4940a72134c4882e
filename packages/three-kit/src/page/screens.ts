import { signal } from '@preact/signals';

/** A board that was reached from dialogs, such as an editor's trial. The browser's Back on it calls `leave`. */
export interface Detour {
  /** How many history entries it holds: one for each of those dialogs, and its own. */
  readonly depth: number;
  leave(): void;
}

/** The stack of open dialogs, by name. Only the top one is on show. */
export class Screens {
  /** What closing the top dialog does. The dialog sets it as it opens. */
  onClose?: () => void;
  readonly detour = signal<Detour | undefined>(undefined);
  private readonly names = signal<readonly string[]>([]);

  get top(): string | undefined {
    return this.names.value.at(-1);
  }

  get count(): number {
    return this.names.value.length + (this.detour.value?.depth ?? 0);
  }

  /** Whether a dialog is open, on top or under others. */
  has(name: string): boolean {
    return this.names.value.includes(name);
  }

  show(name: string): void {
    this.names.value = [...this.names.peek().filter((other) => other !== name), name];
  }

  back(): void {
    this.names.value = this.names.peek().slice(0, -1);
  }

  /** Does what Escape would do to the top dialog. */
  close(): void {
    if (this.onClose) this.onClose();
    else if (this.top) this.back();
    else this.detour.value?.leave();
  }

  clear(): void {
    this.names.value = [];
  }
}
