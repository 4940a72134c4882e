import { fail, ok, type Result } from '@puzzle/engine';

/** What a page's address asks to play. */
export interface Link {
  /** Counted from 0, though the address counts from 1. */
  readonly levelIndex?: number;
  readonly seed?: number;
}

const MAX_SEED = 2 ** 32 - 1;

function wholeParameter(query: URLSearchParams, name: string, min: number, max: number): Result<number | undefined> {
  const text = query.get(name)?.trim();
  if (text === undefined) return ok(undefined);
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
    ? ok(Number(text))
    : fail('invalid-link', `That link’s ${name} is not a number from ${min} to ${max}.`);
}

export function readLink(query: URLSearchParams, levelCount: number): Result<Link> {
  const level = wholeParameter(query, 'level', 1, levelCount);
  if (!level.ok) return level;
  const seed = wholeParameter(query, 'seed', 0, MAX_SEED);
  if (!seed.ok) return seed;
  return ok({ levelIndex: level.value === undefined ? undefined : level.value - 1, seed: seed.value });
}

/** Once the player moves on from a link, a reload must not bring it back. */
export function leaveLink(): void {
  const address = new URL(location.href);
  for (const name of ['level', 'seed', 'board']) address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}
