// A day is counted from 1970-01-01. A date begins at UTC+14, and ends 50 hours later at UTC-12.
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The last day that has begun anywhere on Earth. */
export const lastDayBegun = (now: number): number => Math.floor((now + 14 * HOUR_MS) / DAY_MS);

/** The last day that has ended everywhere on Earth. */
export const lastDayEnded = (now: number): number => Math.floor((now - 12 * HOUR_MS) / DAY_MS) - 1;
