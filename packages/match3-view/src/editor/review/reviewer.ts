import { signal } from '@preact/signals';
import type { Draft } from '../draft/draft';
import { draftErrors } from './board-errors';
import type { Review } from './review';

/** A run starts once the draft has been left alone this long. */
const PAUSE_MS = 250;
/** A run that takes longer is stopped, and keeps what it has found. */
const MAX_RUN_MS = 30_000;

export type ReviewWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

const startWorker = (): ReviewWorker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Keeps a review of the latest draft, which a worker makes. */
export class Reviewer {
  readonly current = signal<Review>({ findings: [], done: false });
  private worker?: ReviewWorker;
  private running = false;
  private timer?: ReturnType<typeof setTimeout>;
  private reviewed?: string;

  constructor(private readonly newWorker: () => ReviewWorker = startWorker) {}

  follow(draft: Draft): void {
    const config = JSON.stringify(draft.config);
    if (config === this.reviewed) return;
    this.dropRun();
    this.reviewed = config;
    const findings = draftErrors(draft);
    this.current.value = { findings, done: findings.length > 0 };
    if (!findings.length) this.timer = setTimeout(() => this.run(draft), PAUSE_MS);
  }

  /** Frees the worker. A review that was cut short starts again at the next `follow`. */
  stop(): void {
    if (!this.current.peek().done) this.reviewed = undefined;
    this.running = true;
    this.dropRun();
  }

  private run(draft: Draft): void {
    const giveUp = (): void => {
      this.dropRun();
      this.current.value = { ...this.current.peek(), done: true };
    };
    this.running = true;
    this.timer = setTimeout(giveUp, MAX_RUN_MS);
    this.worker ??= this.newWorker();
    this.worker.onerror = giveUp;
    this.worker.onmessage = ({ data }: MessageEvent<Review>): void => {
      this.current.value = data;
      this.running = !data.done;
      if (data.done) clearTimeout(this.timer);
    };
    this.worker.postMessage(draft);
  }

  /** The bots never pause to read a message, so a busy worker can only be replaced. */
  private dropRun(): void {
    clearTimeout(this.timer);
    if (this.running && this.worker) {
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = undefined;
    }
    this.running = false;
  }
}
