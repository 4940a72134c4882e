import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dailyId, daysBefore, FIRST_DAY, isDate } from '../play/daily';
import { isSkipped, streakOf, streaksOf } from '../play/streaks';
import { NextDaily, useToday } from '../ui/countdown';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Figures } from '../ui/result-dialog';
import { formatDate, formatNumber, joinPhrases } from '../words/format';
import type { CommunityBase } from './community-base';

/** Weeks start on Monday everywhere, since the dailies get harder from Monday to Sunday. */
const WEEK = Array.from({ length: 7 }, (_, day) => daysBefore(FIRST_DAY, -day));

const monthOf = (date: string): string => date.slice(0, 7);

/** The month of `last` and each before it back to that of `first`, as their dates. */
function monthsBetween(first: string, last: string): string[][] {
  const months: string[][] = [];
  for (
    let month = monthOf(last);
    !months.length || month >= monthOf(first);
    month = monthOf(daysBefore(`${month}-01`))
  ) {
    months.push(Array.from({ length: 31 }, (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`).filter(isDate));
  }
  return months;
}

function Day({ community, date, now }: { community: CommunityBase; date: string; now: string }): VNode {
  const { progress, sound } = community.kit;
  const played = progress.data.dailies?.[date];
  const number = formatNumber(Number(date.slice(8)));
  const style = { gridColumn: new Date(date).getUTCDay() || 7 };
  if (!played && (date > now || date < FIRST_DAY)) {
    return (
      <span class="day" style={style} aria-hidden="true">
        {number}
      </span>
    );
  }
  const score = progress.bestScore(dailyId(date));
  const label = joinPhrases([
    formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' }),
    played && (played.onTime ? t`finished on its day` : t`finished later`),
    !played && isSkipped(progress.data, date) && t`skipped by travel`,
    score !== undefined && community.inWords(score, dailyId(date)),
  ]);
  return (
    <button
      type="button"
      class={`day ${played ? (played.onTime ? 'on-time' : 'late') : ''}`}
      style={style}
      aria-label={label}
      aria-current={date === now && 'date'}
      data-autofocus={date === now || undefined}
      onClick={() => {
        sound.play('click');
        community.openDaily(date);
      }}
    >
      {number}
      {played && <Icon name={played.onTime ? 'flame' : 'check'} />}
    </button>
  );
}

/** The dailies by month, newest first. Any day up to today opens. */
export function CalendarDialog({ community }: { community: CommunityBase }): VNode {
  const { data } = community.kit.progress;
  const now = useToday();
  return (
    <Dialog title={t`Calendar`} class="sheet calendar">
      <div class="calendar-totals">
        <Figures
          of={{
            [t`Streak`]: formatNumber(streakOf(data)),
            [t`Longest`]: formatNumber(Math.max(0, ...streaksOf(data).values())),
            [t`Finished`]: formatNumber(Object.keys(data.dailies ?? {}).length),
          }}
        />
        <NextDaily />
        <p class="aside">{t`Play any past day. Only a daily begun on its own day adds to your streak.`}</p>
      </div>
      <div class="months">
        {monthsBetween(FIRST_DAY, now).map((dates) => (
          <section key={dates[0]} class="month">
            <h3>{formatDate(dates[0], { month: 'long', year: 'numeric' })}</h3>
            {WEEK.map((date) => (
              <small key={date} aria-hidden="true">
                {formatDate(date, { weekday: 'narrow' })}
              </small>
            ))}
            {dates.map((date) => (
              <Day key={date} community={community} date={date} now={now} />
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
