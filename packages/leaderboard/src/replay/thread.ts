import { Worker } from 'node:worker_threads';
import type { Job, Reply, RulesModule, Versions } from './messages';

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
    this.ready = this.#nextMessage();
  }

  /** Rules are synchronous, so the only way to end a job that runs too long is to end the worker. */
  async run(job: Job, timeoutMs: number): Promise<Reply> {
    const reply = this.#nextMessage<Reply>();
    this.#worker.postMessage(job);
    let lastChance: NodeJS.Immediate | undefined;
    // Timers run before messages, so after a stall on this thread the reply may already be waiting.
    const timer = setTimeout(() => {
      lastChance = setImmediate(() => this.stop(new OutOfTime()));
    }, timeoutMs);
    try {
      return await reply;
    } finally {
      clearTimeout(timer);
      clearImmediate(lastChance);
    }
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
