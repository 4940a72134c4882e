import { HttpError, orThrow } from '../http-error';
import type { Metrics } from '../metrics';
import type { Settings } from '../options';
import { FairQueue } from './fair-queue';
import type { Job, JobResults, Reply, RulesModule, Versions } from './messages';
import { OutOfTime, Thread } from './thread';

interface WaitingJob {
  readonly job: Job;
  readonly client: string;
  readonly endWait?: () => void;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

export interface PoolOptions extends Pick<Settings, 'limits' | 'log'> {
  /** Threads that any job may take. */
  readonly shared: number;
  /** More threads, for a client that has no job running. Turns alone would leave it waiting for a long job to end. */
  readonly reserved: number;
  readonly metrics?: Metrics;
}

const busy = (message: string): HttpError => new HttpError(503, 'busy', message, 2);

/** Runs jobs on worker threads, under the time limit, and replaces a worker that ends. */
export class Pool {
  readonly #threads: Thread[];
  /** Indexes into `#threads`. */
  readonly #free: number[];
  /** The client of each job that is running. */
  readonly #running: string[] = [];
  readonly #queue: FairQueue<WaitingJob>;
  #closed?: HttpError;

  constructor(
    private readonly modules: readonly RulesModule[],
    private readonly options: PoolOptions,
  ) {
    this.#threads = Array.from({ length: options.shared + options.reserved }, () => new Thread(modules));
    this.#free = [...this.#threads.keys()];
    this.#queue = new FairQueue(options.limits.waitingReplays);
    options.metrics?.gauge('replays_waiting', 'Replays that wait for a thread', () => this.#queue.size);
  }

  get isBusy(): boolean {
    return this.#running.length > 0;
  }

  async ready(): Promise<Versions> {
    const [versions] = await Promise.all(this.#threads.map((thread) => thread.ready));
    return versions;
  }

  async run<Kind extends keyof JobResults>(job: Job<Kind>, client: string): Promise<JobResults[Kind]> {
    const { limits, metrics } = this.options;
    const reply = await new Promise<Reply>((resolve, reject) => {
      const endWait = metrics?.replayWaitSeconds.startTimer();
      const dropped = this.#queue.add(client, { job, client, endWait, resolve, reject });
      dropped?.reject(busy(`the server is at its limit of ${limits.waitingReplays} waiting replays`));
      this.#startJobs();
    });
    return orThrow(422, reply) as JobResults[Kind];
  }

  async close(): Promise<void> {
    this.#closed = busy('the server is stopping');
    await Promise.all(this.#threads.map((thread) => thread.stop(this.#closed)));
  }

  #startJobs(): void {
    while (this.#free.length) {
      const waiting =
        this.#queue.take((client) => !this.#running.includes(client)) ??
        (this.#running.length < this.options.shared ? this.#queue.take() : undefined);
      if (!waiting) return;
      this.#start(this.#free.pop() as number, waiting);
    }
  }

  async #start(slot: number, { job, client, endWait, resolve, reject }: WaitingJob): Promise<void> {
    endWait?.();
    this.#running.push(client);
    await this.#runOn(slot, job).then(resolve, reject);
    this.#running.splice(this.#running.indexOf(client), 1);
    // A thread that has ended takes time to replace, so it is the last to be chosen.
    if (this.#threads[slot].alive) this.#free.push(slot);
    else this.#free.unshift(slot);
    this.#startJobs();
  }

  async #runOn(slot: number, job: Job): Promise<Reply> {
    const { limits, log, metrics } = this.options;
    if (this.#closed) throw this.#closed;
    if (!this.#threads[slot].alive) this.#threads[slot] = new Thread(this.modules);
    const thread = this.#threads[slot];
    await thread.ready;
    const endReplay = metrics?.replaySeconds.startTimer();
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
    } finally {
      endReplay?.();
    }
  }
}
