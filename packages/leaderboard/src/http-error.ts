import type { Fault, Result } from '@puzzle/engine';

export type ErrorStatus = 400 | 401 | 403 | 404 | 413 | 422 | 429 | 500 | 503;

/** Thrown anywhere under a route, it becomes the answer. */
export class HttpError extends Error {
  constructor(
    readonly status: ErrorStatus,
    readonly code: Fault['code'],
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function orThrow<T>(status: ErrorStatus, result: Result<T>): T {
  if (result.ok) return result.value;
  throw new HttpError(status, result.error.code, result.error.message);
}
