import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog';
import { formatNumber } from '../words/format';
import type { CommunityBase } from './community-base';
import { DAYS_OFFERED, dailyRankings } from './daily-rankings';

/** Takes the place of the rankings where there is no server. */
export function BestsDialog({ community }: { community: CommunityBase }): VNode {
  const { progress } = community.kit;
  const dates = Object.keys(progress.data.dailies ?? {})
    .sort()
    .reverse()
    .slice(0, DAYS_OFFERED);
  const { rankings = [], catalogue, unit } = community.options;
  const levels = catalogue.campaign?.levels.flatMap((level, index) => {
    const number = index + 1;
    return community.hasRanking(level.id) ? [] : [{ ...level, name: t`Level ${number}` }];
  });
  const bests = [...dailyRankings(community, dates), ...rankings, ...(levels ?? [])].flatMap(({ id, name }) => {
    const score = progress.bestScore(id);
    return score === undefined ? [] : [{ id, name, score }];
  });
  const isMixed = rankings.some((ranking) => ranking.scoreInWords);
  const heading = isMixed ? t`On this device.` : t`In ${unit}, on this device.`;
  return (
    <Dialog title={t`Your Bests`} class="ranking">
      <p class="aside">{bests.length ? heading : t`Finish a game, and your best will show here.`}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="entries" tabIndex={0} hidden={!bests.length}>
        {bests.map(({ id, name, score }) => (
          <li key={id}>
            <span>{name}</span>
            <b>{isMixed ? community.inWords(score, id) : formatNumber(score)}</b>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
