/** An error. Codes are stable; messages are for people and may change. */
export interface Fault {
  readonly code: string;
  readonly message: string;
}

export type Failure = { readonly ok: false; readonly error: Fault };

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const fail = (code: string, message: string): Failure => ({ ok: false, error: { code, message } });

/** The value of a result. Throws its message, with the error as the `cause`, if it has none. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.error.message, { cause: result.error });
}
