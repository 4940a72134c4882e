export type WorkerLike = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/** A run that takes longer is stopped. */
const MAX_RUN_MS = 30_000;

/** Runs one job at a time in a worker, which answers until an answer is `done`. A new job drops the one before. */
export class JobWorker<Job, Answer extends { readonly done: boolean }> {
  private worker?: WorkerLike;
  private running = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly newWorker: () => WorkerLike) {}

  /** Starts after `pauseMs`. It calls `onFailure` if the worker cannot be loaded, throws, or takes 30 seconds. */
  start(job: Job, onAnswer: (answer: Answer) => void, onFailure: () => void, pauseMs = 0): void {
    this.cancel();
    const giveUp = (): void => {
      this.dispose();
      onFailure();
    };
    this.timer = setTimeout(() => {
      this.running = true;
      this.timer = setTimeout(giveUp, MAX_RUN_MS);
      this.worker ??= this.newWorker();
      this.worker.onerror = giveUp;
      this.worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
        this.running = !data.done;
        if (data.done) clearTimeout(this.timer);
        onAnswer(data);
      };
      this.worker.postMessage(job);
    }, pauseMs);
  }

  /** A search never pauses to read a message, so a busy worker can only be replaced. */
  cancel(): void {
    if (this.running) this.dispose();
    else clearTimeout(this.timer);
  }

  /** Frees the worker. The next job starts another. */
  dispose(): void {
    clearTimeout(this.timer);
    if (this.worker) {
      this.worker.onmessage = null;
      this.worker.terminate();
    }
    this.worker = undefined;
    this.running = false;
  }
}
