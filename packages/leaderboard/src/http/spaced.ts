import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Lets anyone ask for a costly task as often as they like. It runs once at a time, `gapMs` after its last end,
 * and callers share the next run. So none gets a result from before they asked.
 */
export function spaced(task: () => Promise<void>, gapMs: number): () => Promise<void> {
  let free: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    if (next) return next;
    const run = free.then(() => {
      next = undefined;
      return task();
    });
    next = run;
    free = run.catch(() => {}).then(() => sleep(gapMs));
    return run;
  };
}
