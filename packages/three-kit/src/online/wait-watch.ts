import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { UNSEEN_WAIT_MS } from '../page/unseen-wait';

/** Tells when the page has waited long enough to say so. */
export class WaitWatch {
  private readonly overdue = signal(0);
  readonly isLong: ReadonlySignal<boolean> = computed(() => this.overdue.value > 0);

  async during<T>(work: Promise<T>): Promise<T> {
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      this.overdue.value++;
    }, UNSEEN_WAIT_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (isOverdue) this.overdue.value--;
    }
  }
}
