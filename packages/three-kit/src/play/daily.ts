import type { ProgressData } from '../saves/merge-progress';

const DAY_MS = 86_400_000;
/** A Monday, and the day of each table's first entry. Permanent. */
const FIRST_DAY = Date.parse('2026-12-21');
const PREFIX = 'daily:';

// A date is `YYYY-MM-DD`, in UTC.
const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const today = (): string => dateAt(Date.now());

export const daysBefore = (date: string, days = 1): string => dateAt(Date.parse(date) - days * DAY_MS);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

export const dailyId = (date: string): string => PREFIX + date;

/** The date of a daily, from its deal's id. */
export const dateOf = (id: string): string | undefined =>
  id.startsWith(PREFIX) && isDate(id.slice(PREFIX.length)) ? id.slice(PREFIX.length) : undefined;

/** A seed for a daily that needs no proof: the date's digits. */
export const seedOn = (date: string): number => Number(date.replaceAll('-', ''));

/** The words on a date's line of a table, which starts on a Monday and cycles. */
export function entryOn(table: string, date: string): string[] {
  const lines = table.trim().split('\n');
  const day = (Date.parse(date) - FIRST_DAY) / DAY_MS;
  return (lines.at(day % lines.length) as string).trim().split(' ');
}

/** Days in a row with a daily finished. Today's may be still to come. */
export function streakOf({ dailies = {} }: ProgressData, date = today()): number {
  const done = (daysAgo: number): boolean => Boolean(dailies[daysBefore(date, daysAgo)]?.onTime);
  const first = done(0) ? 0 : 1;
  let length = 0;
  while (done(first + length)) length++;
  return length;
}
