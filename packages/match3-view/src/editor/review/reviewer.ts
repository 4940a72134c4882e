import { signal } from '@preact/signals';
import { JobWorker, type WorkerLike } from '@puzzle/three-kit/editor';
import type { Draft } from '../draft/draft';
import { draftErrors } from './board-errors';
import type { Review } from './review';

/** A run starts once the draft has been left alone this long. */
const PAUSE_MS = 250;

const startWorker = (): WorkerLike => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Keeps a review of the latest draft, which a worker makes. */
export class Reviewer {
  readonly current = signal<Review>({ findings: [], done: false });
  private readonly worker: JobWorker<Draft, Review>;
  private reviewed?: string;

  constructor(newWorker: () => WorkerLike = startWorker) {
    this.worker = new JobWorker(newWorker);
  }

  follow(draft: Draft): void {
    const config = JSON.stringify(draft.config);
    if (config === this.reviewed) return;
    this.worker.cancel();
    this.reviewed = config;
    const findings = draftErrors(draft);
    const show = (review: Review): void => {
      this.current.value = review;
    };
    show({ findings, done: findings.length > 0 });
    // A run that is stopped keeps what it has found.
    if (!findings.length) this.worker.start(draft, show, () => show({ ...this.current.peek(), done: true }), PAUSE_MS);
  }

  /** Frees the worker. A review that was cut short starts again at the next `follow`. */
  stop(): void {
    if (!this.current.peek().done) this.reviewed = undefined;
    this.worker.dispose();
  }
}
