import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Result } from '@puzzle/engine';
import type { OpenConfig } from '../config/config';
import { type Available, readLevel } from '../config/read-level';
import { type Deals, type Outcome, playDeals } from '../tools/play-deals';
import { loadBot, loadMechanics } from './load-modules';

/** Games for a thread to play. `bot` is a name or a file. */
export interface Job extends Deals {
  readonly config: OpenConfig;
  readonly bot: string;
}

/** Few enough that the threads finish together, and enough that reading the level again costs little. */
const DEALS_A_JOB = 25;
const SLOW_DEALS_A_JOB = 2;

async function runJob(available: Available, job: Job): Promise<Result<Outcome[]>> {
  const level = readLevel(job.config, available);
  return level.ok ? playDeals(level.value, await loadBot(job.bot), job) : level;
}

/** What the program does in a worker thread. */
export async function serveJobs(): Promise<void> {
  const port = parentPort as MessagePort;
  const available = await loadMechanics(workerData);
  port.on('message', async (job: Job) => port.postMessage(await runJob(available, job)));
}

/** Plays games on several threads, which start as they are needed. Each runs this program's own file. */
export class GamePool {
  private readonly workers: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly waiting: ((worker: Worker) => void)[] = [];

  constructor(
    private readonly size: number,
    private readonly rulesModules: readonly string[] | undefined,
  ) {}

  /** The outcomes in the order of their deals, whichever threads played them. It throws if any game fails. */
  async play(job: Job, onProgress: (done: number) => void): Promise<Outcome[]> {
    const step = job.bot === 'lookahead' ? SLOW_DEALS_A_JOB : DEALS_A_JOB;
    const firsts = Array.from(
      { length: Math.ceil((job.end - job.first) / step) },
      (_, part) => job.first + part * step,
    );
    let done = 0;
    const parts = firsts.map(async (first) => {
      const games = await this.run({ ...job, first, end: Math.min(job.end, first + step) });
      done += games.length;
      onProgress(done);
      return games;
    });
    return (await Promise.all(parts)).flat();
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private async run(job: Job): Promise<Outcome[]> {
    const worker = this.idle.pop() ?? this.start() ?? (await new Promise<Worker>((take) => this.waiting.push(take)));
    const games = await new Promise<Result<Outcome[]>>((answer, reject) => {
      worker.removeAllListeners('error').once('error', reject).once('message', answer).postMessage(job);
    });
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
    if (games.ok) return games.value;
    throw new Error(games.error.message);
  }

  private start(): Worker | undefined {
    if (this.workers.length === this.size) return undefined;
    const worker = new Worker(process.argv[1], { workerData: this.rulesModules });
    this.workers.push(worker);
    return worker;
  }
}
