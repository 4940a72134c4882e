import { once } from 'node:events';
import { Agent, type IncomingMessage, type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';

export type Task = () => Promise<unknown>;

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, which would take the cores that the server needs. */
export async function call(url: string, options: RequestOptions, body?: string): Promise<void> {
  const sent = request(url, { agent, ...options }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await text(response);
  if (Number(response.statusCode) >= 300) throw new Error(`${url} answered ${response.statusCode}: ${answer}`);
}

export const percentile = (values: readonly number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

async function timed(task: Task): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** The median time of each task. They take turns, so that the machine's load falls on all alike. */
export async function medians(tasks: readonly Task[], samples: number): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  const warmUp = Math.floor(samples / 5);
  for (let turn = 0; turn < warmUp + samples; turn++) {
    for (const [index, task] of tasks.entries()) times[index].push(await timed(task));
  }
  return times.map((each) => percentile(each.slice(warmUp), 50));
}

export const CLIENTS = 8;
const CALLS_A_CLIENT = 25;

/** Each task's median rate and its p95 under load, in rounds that take turns. The first only warms up. */
export async function underLoad(tasks: readonly Task[], rounds = 5): Promise<{ perSecond: number; p95: number }[]> {
  const results = tasks.map(() => ({ rates: [] as number[], times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const times: number[] = [];
      const client = async (): Promise<void> => {
        for (let count = 0; count < CALLS_A_CLIENT; count++) times.push(await timed(task));
      };
      const elapsed = await timed(() => Promise.all(Array.from({ length: CLIENTS }, client)));
      if (!round) continue;
      results[index].rates.push((1000 * times.length) / elapsed);
      results[index].times.push(...times);
    }
  }
  return results.map(({ rates, times }) => ({ perSecond: percentile(rates, 50), p95: percentile(times, 95) }));
}
