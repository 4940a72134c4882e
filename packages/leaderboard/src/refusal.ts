import type { Fault, Result } from '@puzzle/engine';

export type RefusalStatus = 400 | 401 | 404 | 413 | 422 | 429 | 500 | 503;

/** Thrown anywhere under a route, it becomes the answer. */
export class Refusal extends Error {
  constructor(
    readonly status: RefusalStatus,
    readonly code: Fault['code'],
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function orRefuse<T>(status: RefusalStatus, result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(status, result.error.code, result.error.message);
}
