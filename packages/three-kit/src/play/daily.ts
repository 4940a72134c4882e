const DAY_MS = 86_400_000;
/** A Monday, and the day of each table's first entry. Permanent. */
export const FIRST_DAY = '2026-12-21';
const PREFIX = 'daily:';

// A date is `YYYY-MM-DD`, and belongs to no time zone. Sums on dates are done in UTC, where every day is as long.
const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date now, in the time zone that is this many minutes behind UTC. */
export const dateIn = (minutesWest: number): string => dateAt(Date.now() - minutesWest * 60_000);

export const ownMinutesWest = (): number => new Date().getTimezoneOffset();

/** The date on the player's own calendar. */
export const today = (): string => dateIn(ownMinutesWest());

/** Whether a date has begun anywhere on Earth, which it first does 14 hours ahead of UTC. */
export const hasBegun = (date: string): boolean => date <= dateIn(-14 * 60);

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
  const day = (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
  return (lines.at(day % lines.length) as string).trim().split(' ');
}
