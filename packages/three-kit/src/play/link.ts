import { t } from '@lingui/core/macro';
import { fail, ok, type Result } from '@puzzle/engine';
import { replaceAddress } from '../page/history';
import { formatNumber } from '../words/format';
import { dateIn, isDate } from './daily';

/** What a page's address asks to play. */
export interface Link {
  /** Counted from 0, though the address counts from 1. */
  readonly levelIndex?: number;
  /** A level's permanent id, which finds it wherever it stands in the campaign. */
  readonly levelId?: string;
  readonly mode?: string;
  /** A daily's date. */
  readonly daily?: string;
  readonly seed?: number;
  /** Of the rules. */
  readonly version?: number;
  readonly scoreToBeat?: number;
}

const PARAMETERS = ['level', 'level-id', 'mode', 'daily', 'seed', 'v', 'beat'];

function outOfRange(name: string, min: number, max: number): string {
  const [lowest, highest] = [min, max].map(formatNumber);
  return max > 2 ** 32
    ? t`That link’s ${name} is not a number from ${lowest} up.`
    : t`That link’s ${name} is not a number from ${lowest} to ${highest}.`;
}

/** With no levels, or beside `level-id`, `level` is ignored. `newest` is the version of the page's own rules. */
export function readLink(query: URLSearchParams, levelCount: number, newest = 1): Result<Link> {
  const numbers: Record<string, number | undefined> = {};
  const ranges = {
    level: [1, query.has('level-id') ? 0 : levelCount],
    seed: [0, 2 ** 32 - 1],
    v: [1, Number.MAX_SAFE_INTEGER],
    beat: [0, Number.MAX_SAFE_INTEGER],
  };
  for (const [name, [min, max]] of Object.entries(ranges)) {
    const text = query.get(name)?.trim();
    if (text === undefined || !max) continue;
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) {
      return fail('invalid-link', outOfRange(name, min, max));
    }
    numbers[name] = Number(text);
  }
  const { level, seed, v: version, beat: scoreToBeat } = numbers;
  if (version && version > newest)
    return fail('unsupported-version', t`That link is from a newer version of the game.`);
  const [levelId, mode, daily] = ['level-id', 'mode', 'daily'].map((name) => query.get(name)?.trim());
  if (daily !== undefined && !isDate(daily))
    return fail('invalid-link', t`That link’s daily is not a date like 2027-01-31.`);
  // A day ahead of UTC covers every time zone, and a sender whose clock is fast.
  if (daily && daily > dateIn(-24 * 60)) return fail('invalid-link', t`That link’s daily is not out yet.`);
  return ok({ levelIndex: level && level - 1, levelId, mode, daily, seed, version, scoreToBeat });
}

/** Once the player moves on from a link, a reload must not bring it back. A game names any parameters of its own. */
export function leaveLink(ownParameters: readonly string[] = []): void {
  const address = new URL(location.href);
  for (const name of [...PARAMETERS, ...ownParameters]) address.searchParams.delete(name);
  if (address.href !== location.href) replaceAddress(address.href);
}
