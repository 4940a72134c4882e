import { t } from '@lingui/core/macro';
import type { GameRecord } from '@puzzle/engine';
import type { VNode } from 'preact';
import { dateOf } from '../play/daily';
import type { Replays } from '../replay/replays';
import { useWatch } from '../replay/use-watch';
import { WatchButton } from '../replay/watch-button';
import { bestDailyGame } from '../saves/daily-games';
import { type Progress, unfinishedId } from '../saves/progress';
import { Dialog } from '../ui/dialog';
import { formatNumber } from '../words/format';
import type { CommunityBase } from './community-base';
import { DAYS_OFFERED, dailyRankings } from './daily-rankings';

/** The game whose score `bestScore` gives. */
function recordOfBest(progress: Progress, id: string): GameRecord | undefined {
  const date = dateOf(id);
  const games = date
    ? [bestDailyGame(progress.data, date)]
    : [id, unfinishedId(id)].map((each) => progress.best(each)?.game);
  return games.find((game) => game?.score === progress.bestScore(id))?.record;
}

/** The player's bests, with their replays. It takes the place of the rankings where there is no server. */
export function BestsDialog({ community, replays }: { community: CommunityBase; replays: Replays }): VNode {
  const watch = useWatch(replays);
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
    return score === undefined ? [] : [{ id, name, score, record: recordOfBest(progress, id) }];
  });
  const isMixed = rankings.some((ranking) => ranking.scoreInWords);
  const heading = isMixed ? t`On this device.` : t`In ${unit}, on this device.`;
  return (
    <Dialog title={t`Your Bests`} class="ranking">
      <p class="aside" role="status">
        {watch.reason ?? (bests.length ? heading : t`Finish a game, and your best will show here.`)}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="entries" tabIndex={0} hidden={!bests.length}>
        {bests.map(({ id, name, score, record }) => (
          <li key={id}>
            <span>{name}</span>
            <b>{isMixed ? community.inWords(score, id) : formatNumber(score)}</b>
            {record && replays.areOffered && (
              <WatchButton label={t`Watch ${name}`} onPress={() => watch.open(() => replays.find(id, record, name))} />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
