import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Community } from '../community';
import { streakOf } from '../play/streaks';
import { formatNumber } from '../words/format';
import { Button } from './button';
import { Countdown, useToday } from './countdown';
import { Icon } from './icon';

export const streakInWords = (days: number): string => plural(days, { one: '#-day streak', other: '#-day streak' });

/** For a menu: today's daily, with the streak and once it is done the time until the next, and the calendar. */
export function DailyButtons({ community }: { community: Community }): VNode {
  const { kit } = community;
  const { data } = kit.progress;
  const isDone = data.dailies?.[useToday()]?.onTime;
  const streak = streakOf(data);
  return (
    <div class="actions daily">
      <Button icon={isDone ? 'check' : 'play'} label={t`Daily`} onPress={() => community.openDaily()}>
        {streak > 0 && (
          <span class="star-total" role="img" aria-label={streakInWords(streak)}>
            <Icon name="flame" />
            {formatNumber(streak)}
          </span>
        )}
        {isDone ? <Countdown /> : null}
      </Button>
      <Button look="round" icon="calendar" label={t`Calendar`} onPress={() => kit.show('calendar')} />
    </div>
  );
}
