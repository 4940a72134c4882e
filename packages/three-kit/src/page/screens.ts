import { signal } from '@preact/signals';

/** The stack of open dialogs, by name. Only the top one is on show. */
export class Screens {
  /** What closing the top dialog does. The dialog sets it as it opens. */
  onClose?: () => void;
  private readonly names = signal<readonly string[]>([]);

  get top(): string | undefined {
    return this.names.value.at(-1);
  }

  get count(): number {
    return this.names.value.length;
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
    else this.back();
  }

  clear(): void {
    this.names.value = [];
  }
}
