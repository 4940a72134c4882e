import type { Settings } from '../options';
import { orRefuse, Refusal } from '../refusal';
import { FairQueue } from './fair-queue';
import type { Job, Reply, RulesModule, Verdicts, Versions } from './messages';
import { OutOfTime, Thread } from './thread';

interface Ticket {
  readonly job: Job;
  resolve(reply: Reply): void;
  reject(refusal: unknown): void;
}

const busy = (message: string): Refusal => new Refusal(503, 'busy', message, 2);

/** Runs jobs on worker threads, under the time limit, and replaces a worker that ends. */
export class Pool {
  readonly #threads: Thread[];
  /** Indexes into `#threads`. */
  readonly #free: number[];
  readonly #queue: FairQueue<Ticket>;
  #closed?: Refusal;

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

  async run<Kind extends keyof Verdicts>(job: Job<Kind>, client: string): Promise<Verdicts[Kind]> {
    const reply = await new Promise<Reply>((resolve, reject) => {
      const dropped = this.#queue.add(client, { job, resolve, reject });
      dropped?.reject(busy(`the server is at its limit of ${this.settings.limits.waitingReplays} waiting replays`));
      const slot = this.#free.pop();
      if (slot !== undefined) this.#drain(slot);
    });
    return orRefuse(422, reply) as Verdicts[Kind];
  }

  async close(): Promise<void> {
    this.#closed = busy('the server is stopping');
    await Promise.all(this.#threads.map((thread) => thread.stop(this.#closed)));
  }

  async #drain(slot: number): Promise<void> {
    for (let ticket = this.#queue.take(); ticket; ticket = this.#queue.take()) {
      await this.#runOn(slot, ticket.job).then(ticket.resolve, ticket.reject);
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
      if (error instanceof Refusal) throw error;
      if (error instanceof OutOfTime) {
        throw new Refusal(422, 'replay-time-limit', `the replay ran over the time limit of ${limits.replayMs} ms`);
      }
      log(`the rules failed: ${error}`);
      // Not a 5xx, since a client would send the same record again for ever.
      throw new Refusal(422, 'rules-failed', 'the rules threw, or ran out of memory, on this game');
    }
  }
}
