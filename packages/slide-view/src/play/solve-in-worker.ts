import type { Move, Result, State } from '@puzzle/slide-core';

let worker: Worker | undefined;

/**
 * The core's `solve`, off the main thread. The solver is fetched at the first call. Where the shortest solution cannot
 * be proved, it gives a longer one, unless `shortestOnly`.
 */
export function solveInWorker(state: State, shortestOnly = false): Promise<Result<readonly Move[]>> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const answered = new AbortController();
    const answer = (result: Result<readonly Move[]>): void => {
      answered.abort();
      port1.close();
      resolve(result);
    };
    const giveUp = (): void => {
      worker?.terminate();
      worker = undefined;
      answer({ ok: false, error: { code: 'no-solver', message: 'the solver could not be loaded' } });
    };
    port1.onmessage = ({ data }): void => answer(data);
    worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', giveUp, { signal: answered.signal });
    worker.postMessage({ state, shortestOnly }, [port2]);
  });
}
