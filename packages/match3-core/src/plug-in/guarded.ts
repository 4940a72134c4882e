import { fail, type Result } from '@puzzle/engine';

/** Runs work that calls a developer's own code, and turns anything that it throws into an error. */
export function guarded<T>(work: () => Result<T>): Result<T> {
  try {
    return work();
  } catch (error) {
    return fail('callback-failed', `a mechanic or a bot threw: ${(error as Error | undefined)?.message ?? error}`);
  }
}
