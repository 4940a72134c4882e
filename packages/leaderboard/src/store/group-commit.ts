import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Work } from './database';

/**
 * Gives the writes of one turn of the event loop one transaction, so that they share its wait for the disk.
 * They succeed or fail together.
 */
export function groupCommits(write: Database['write']): Database['write'] {
  let gathering: { works: Work<unknown>[]; results: Promise<unknown[]> } | undefined;

  async function commit(works: readonly Work<unknown>[]): Promise<unknown[]> {
    await nextTurn();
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
