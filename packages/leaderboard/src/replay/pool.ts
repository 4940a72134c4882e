import { HttpError, orThrow } from '../http-error';
import type { Settings } from '../options';
import { FairQueue } from './fair-queue';
import type { Job, JobResults, Reply, RulesModule, Versions } from './messages';
import { OutOfTime, Thread } from './thread';

interface WaitingJob {
  readonly job: Job;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

const busy = (message: string): HttpError => new HttpError(503, 'busy', message, 2);

/** Runs jobs on worker threads, under the time limit, and replaces a worker that ends. */
export class Pool {
  readonly #threads: Thread[];
  /** Indexes into `#threads`. */
  readonly #free: number[];
  readonly #queue: FairQueue<WaitingJob>;
  #closed?: HttpError;

  constructor(
    private readonly modules: readonly RulesModule[],
    size: number,
    private readonly settings: Pick<Settings, 'limits' | 'log'>,
  ) {
    this.#threads = Array.from({ length: size }, () => new Thread(modules));
    this.#free = [...this.#threads.keys()];
    this.#queue = new FairQueue(settings.limits.waitingReplays);
  }

  async ready(): Promise<Versions> {
    const [versions] = await Promise.all(this.#threads.map((thread) => thread.ready));
    return versions;
  }

  async run<Kind extends keyof JobResults>(job: Job<Kind>, client: string): Promise<JobResults[Kind]> {
    const reply = await new Promise<Reply>((resolve, reject) => {
      const dropped = this.#queue.add(client, { job, resolve, reject });
      dropped?.reject(busy(`the server is at its limit of ${this.settings.limits.waitingReplays} waiting replays`));
      const slot = this.#free.pop();
      if (slot !== undefined) this.#drain(slot);
    });
    return orThrow(422, reply) as JobResults[Kind];
  }

  async close(): Promise<void> {
    this.#closed = busy('the server is stopping');
    await Promise.all(this.#threads.map((thread) => thread.stop(this.#closed)));
  }

  async #drain(slot: number): Promise<void> {
    for (let waiting = this.#queue.take(); waiting; waiting = this.#queue.take()) {
      await this.#runOn(slot, waiting.job).then(waiting.resolve, waiting.reject);
    }
    this.#free.push(slot);
  }

  async #runOn(slot: number, job: Job): Promise<Reply> {
    const { limits, log } = this.settings;
    if (this.#closed) throw this.#closed;
    if (!this.#threads[slot].alive) this.#threads[slot] = new Thread(this.modules);
    const thread = this.#threads[slot];
    await thread.ready;
    try {
      return await thread.run(job, limits.replayMs);
    } catch (error) {
      if (error instanceof HttpError) throw error;
      if (error instanceof OutOfTime) {
        throw new HttpError(422, 'replay-time-limit', `the replay ran over the time limit of ${limits.replayMs} ms`);
      }
      log(`the rules failed: ${error}`);
      // Not a 5xx, since a client would send the same record again for ever.
      throw new HttpError(422, 'rules-failed', 'the rules threw, or ran out of memory, on this game');
    }
  }
}
