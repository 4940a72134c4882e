import { signal } from '@preact/signals';
import { ownWorker, serviceWorkers } from './offline';

/** A browser remembers a failed import until the page is reloaded, so one that must fail is not tried. */
export function canDownload(): boolean {
  if (navigator.onLine) return true;
  const script = serviceWorkers()?.controller?.scriptURL;
  // On a first visit it may be the home page's worker, which has none of the game's files.
  return script !== undefined && script === (ownWorker() ?? script);
}

/** A part of the page that is downloaded when it is first wanted, and tried again when the network comes back. */
export class OnDemand<T> {
  readonly loaded = signal<T | undefined>(undefined);
  readonly failed = signal(false);
  private loading?: Promise<void>;

  constructor(
    private readonly download: () => Promise<T>,
    private readonly lifetime: AbortSignal,
  ) {
    addEventListener('online', () => this.failed.peek() && this.load(), { signal: lifetime });
  }

  async load(): Promise<void> {
    this.loading ??= this.attempt();
    await this.loading;
    if (this.failed.peek()) this.loading = undefined;
  }

  private async attempt(): Promise<void> {
    this.failed.value = false;
    const part = canDownload() ? await this.download().catch(() => undefined) : undefined;
    if (this.lifetime.aborted) return;
    this.loaded.value = part;
    this.failed.value = part === undefined;
  }
}
