import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database, Work } from './database';

/** The longest that a write waits for others. */
const GATHER_MS = 8;

/**
 * Gives writes that come close together one transaction, so that they share its pages and its wait for the disk.
 * They succeed or fail together. A write waits for others only while `isMoreComing`.
 */
export function groupCommits(write: Database['write'], isMoreComing: () => boolean): Database['write'] {
  let gathering: { works: Work<unknown>[]; results: Promise<unknown[]> } | undefined;

  async function commit(works: readonly Work<unknown>[]): Promise<unknown[]> {
    const deadline = performance.now() + GATHER_MS;
    await nextTurn();
    while (isMoreComing() && performance.now() < deadline) await sleep(1);
    gathering = undefined;
    return write(async (tables) => {
      const results: unknown[] = [];
      for (const work of works) results.push(await work(tables));
      return results;
    });
  }

  return async <T>(work: Work<T>): Promise<T> => {
    if (!gathering) {
      const works: Work<unknown>[] = [];
      gathering = { works, results: commit(works) };
    }
    const index = gathering.works.push(work) - 1;
    return (await gathering.results)[index] as T;
  };
}
