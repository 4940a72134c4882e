import type { ProgressData } from '../saves/merge-progress';
import type { Progress } from '../saves/progress';
import { dateIn, daysBefore, isDate, ownMinutesWest, today } from './daily';

type Days = Pick<ProgressData, 'dailies'> & Partial<Pick<ProgressData, 'peaks'>>;

/** A move this far east crosses the date line, or so many zones that a day goes by on the way. */
const LONG_TRIP_MINUTES = 12 * 60;

/** Permanent. It marks a date that travel took from the player. */
const skippedName = (date: string): string => `skipped:${date}`;

export const isSkipped = ({ peaks }: Days, date: string): boolean => Boolean(peaks?.[skippedName(date)]);

const daysOnTime = ({ dailies = {} }: Days): string[] =>
  Object.keys(dailies)
    .filter((date) => isDate(date) && dailies[date].onTime)
    .sort();

/** The day that a streak must reach for `date` to add to it. */
function dayDueBefore(data: Days, date: string): string {
  let due = daysBefore(date);
  while (isSkipped(data, due) && !data.dailies?.[due]?.onTime) due = daysBefore(due);
  return due;
}

/** How long the streak was on each day that added to one. */
export function streaksOf(data: Days): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const date of daysOnTime(data)) lengths.set(date, (lengths.get(dayDueBefore(data, date)) ?? 0) + 1);
  return lengths;
}

/**
 * Days in a row with a daily finished, up to `date`, whose own may be still to come. With no date it is the streak
 * now, which includes days that are ahead of the calendar, as after a flight west.
 */
export function streakOf(data: ProgressData, date?: string): number {
  const due = dayDueBefore(data, date ?? today());
  const living = [...streaksOf(data)].filter(([day]) => day >= due && day <= (date ?? day));
  return Math.max(0, ...living.map(([, length]) => length));
}

/**
 * Keeps a streak whose last day is too long ago only because the player's time zone has moved east since.
 * A daily that notes no zone is from a release whose day turned in UTC.
 */
export function skipDaysLostToTravel(progress: Progress): void {
  const { data } = progress;
  const now = today();
  const last = daysOnTime(data).findLast((date) => date <= now);
  if (!last) return;
  const thenWest = data.dailies?.[last].minutesWest ?? 0;
  const isLongTrip = thenWest - ownMinutesWest() >= LONG_TRIP_MINUTES;
  const isAlive = daysBefore(dateIn(thenWest)) <= last || (isLongTrip && daysBefore(now, 2) <= last);
  for (let date = daysBefore(now); isAlive && date > last; date = daysBefore(date)) progress.reach(skippedName(date));
}
