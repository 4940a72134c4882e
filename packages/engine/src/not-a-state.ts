import { type Failure, fail } from './result';

declare const console: { warn(message: string): void };

const FORGOT_UNWRAP = 'state is a result, not the state in it: write unwrap(create(config)), or read its value';

const isResult = (value: unknown): boolean => typeof (value as { ok?: unknown } | null)?.ok === 'boolean';

/** The error for an argument that is no state. */
export const notAState = (value: unknown): Failure =>
  fail(
    'invalid-state',
    isResult(value) ? FORGOT_UNWRAP : 'state must be a value from create, apply, deserialize or replay',
  );

/**
 * For a function that cannot return an error and has been given no state: it returns `empty`. A forgotten `unwrap`
 * would then pass for a finished game, so that mistake is also reported on the console.
 */
export function withoutState<T>(value: unknown, empty: T): T {
  if (isResult(value)) console.warn(FORGOT_UNWRAP);
  return empty;
}
