import { type Failure, fail } from './result';

declare const console: { warn(message: string): void };

function messageFor(value: unknown): string {
  const { ok, events } = Object(value);
  if (typeof ok === 'boolean') return 'state is a result: pass it through unwrap, as in unwrap(create(config))';
  return events
    ? 'state is a step: pass step.state'
    : 'state must be a value from create, apply, deserialize or replay';
}

/** The error for an argument that is no state. */
export const notAState = (value: unknown): Failure => fail('invalid-state', messageFor(value));

/**
 * For a function that cannot return an error and has been given no state: it returns `empty`. That would pass for a
 * finished game, so the mistake is also reported on the console.
 */
export function withoutState<T>(value: unknown, empty: T): T {
  console.warn(messageFor(value));
  return empty;
}
