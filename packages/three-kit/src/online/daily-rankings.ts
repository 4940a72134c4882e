import { t } from '@lingui/core/macro';
import { today } from '../play/daily';
import { dailyIn } from '../play/first-deal';
import { dateInWords } from '../words/format';
import type { CommunityBase, Ranking } from './community-base';

/** How many days' dailies the lists offer. */
export const DAYS_OFFERED = 7;

export function dailyRankings({ options }: CommunityBase, dates: readonly string[]): Ranking[] {
  return [...new Set(dates)].flatMap((date) => {
    const deal = dailyIn(options.catalogue, date);
    const day = dateInWords(date);
    return deal ? [{ ...deal, name: date === today() ? t`Daily, today` : t`Daily, ${day}` }] : [];
  });
}
