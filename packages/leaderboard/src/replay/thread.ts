import { Worker } from 'node:worker_threads';
import type { Greeting, Job, Reply, RulesModule, Versions } from './messages';
import { limitTime, readTimes } from './time-limit';

/** Beside the built file that holds this code. */
const WORKER = new URL('./worker.js', import.meta.url);
const HEAP_MB = 256;

export class OutOfTime extends Error {}

/** One worker, which does one job at a time. */
export class Thread {
  readonly ready: Promise<Versions>;
  /** Once false, it takes no more jobs. */
  alive = true;
  readonly #worker: Worker;
  #timesFile?: string;
  #awaited?: { resolve(message: unknown): void; reject(error: unknown): void };

  constructor(modules: readonly RulesModule[]) {
    // The flags of the main script, such as `--input-type`, may not suit a worker.
    this.#worker = new Worker(WORKER, {
      workerData: modules,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    })
      .on('message', (message) => this.#awaited?.resolve(message))
      .on('error', (error) => this.stop(error))
      .on('exit', (code) => this.stop(new Error(`the worker exited with code ${code}`)));
    this.ready = this.#nextMessage<Greeting>().then(({ versions, timesFile }) => {
      this.#timesFile = timesFile;
      return versions;
    });
  }

  /** Rules are synchronous, so the only way to end a job that runs too long is to end the worker. */
  run(job: Job, timeoutMs: number): Promise<Reply> {
    const reply = this.#nextMessage<Reply>();
    this.#worker.postMessage(job);
    const cancel = limitTime(
      timeoutMs,
      () => readTimes(this.#timesFile),
      () => this.stop(new OutOfTime()),
    );
    return reply.finally(cancel);
  }

  async stop(cause: unknown): Promise<void> {
    this.alive = false;
    this.#awaited?.reject(cause);
    await this.#worker.terminate();
  }

  #nextMessage<T>(): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }
}
