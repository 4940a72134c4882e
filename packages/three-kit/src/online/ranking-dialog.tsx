import { plural, t } from '@lingui/core/macro';
import { fail } from '@puzzle/engine';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dateOf, daysBefore, today } from '../play/daily';
import type { Replays } from '../replay/replays';
import { useWatch } from '../replay/use-watch';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { formatNumber } from '../words/format';
import type { Answer, ListPage, Trouble } from './client';
import { DAYS_OFFERED, dailyRankings } from './daily-rankings';
import { errorInWords } from './error-words';
import type { OnlineActions } from './online-actions';
import { RankingEntries } from './ranking-entries';

function whyNoRecord(error?: Trouble): string {
  if (error?.code === 'no-record') return t`That game is from before replays were kept.`;
  return error && error.status !== 404 ? errorInWords(error) : t`That game is no longer ranked.`;
}

function statusOf(page: Answer<ListPage> | undefined, isScoreWaiting: boolean): string {
  if (!page) return t`Loading…`;
  if (!page.ok) return errorInWords(page.error);
  if (isScoreWaiting) return t`Your score is waiting to be sent.`;
  const { total } = page.value;
  return plural(total, {
    0: 'Nobody is ranked here yet. Be the first!',
    one: '# player ranked.',
    other: '# players ranked.',
  });
}

export function RankingDialog({ online, replays }: { online: OnlineActions; replays: Replays }): VNode {
  const { community, sender } = online;
  const { kit, identity, options } = community;
  const playing = options.session.game.deal.id;
  const week = Array.from({ length: DAYS_OFFERED }, (_, days) => daysBefore(today(), days));
  const rankings = [...dailyRankings(community, [...week, dateOf(playing) ?? today()]), ...(options.rankings ?? [])];
  const [chosen, setChosen] = useState(
    replays.openedFrom ?? (community.hasRanking(playing) ? playing : rankings[0]?.id),
  );
  const [attempt, setAttempt] = useState(0);
  const [page, setPage] = useState<Answer<ListPage>>();
  const name = identity.player?.name;
  const best = kit.progress.bestScore(chosen);
  const ranking = rankings.find(({ id }) => id === chosen);
  const watch = useWatch(replays);
  const watchEntry = (tag: string, player: string): Promise<void> =>
    watch.open(async () => {
      const record = ranking && (await online.rankedRecord(ranking, tag));
      if (!record?.ok) return fail('no-replay', whyNoRecord(record?.error));
      replays.openedFrom = chosen;
      return replays.find(chosen, record.value, player);
    });

  useEffect(() => {
    replays.openedFrom = undefined;
    watch.forget();
  }, [chosen]);

  useEffect(() => {
    online.catchUp();
  }, [attempt]);

  useEffect(() => {
    let wanted = true;
    setPage(undefined);
    if (ranking) online.standings(ranking).then((answer) => wanted && setPage(answer));
    return () => {
      wanted = false;
    };
  }, [chosen, attempt, name, sender.delivered.value]);

  const bestScore = formatNumber(best ?? 0);
  const listed = page?.ok && page.value.entries.some(({ you }) => you);
  return (
    <Dialog title={t`Ranking`} class="ranking">
      <select
        class="field"
        aria-label={t`List`}
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {rankings.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <p class="aside" role="status">
        {watch.reason ?? statusOf(watch.isLoading ? undefined : page, online.isWaitingToSend(chosen))}{' '}
        {page && !watch.reason && !listed && best !== undefined && t`Your best on this device: ${bestScore}.`}
      </p>
      {page?.ok && page.value.total > 0 ? (
        <RankingEntries
          {...page.value}
          isLocked={replays.isLocked(chosen)}
          onWatch={replays.areOffered ? watchEntry : undefined}
        />
      ) : (
        <div class="entries" />
      )}
      <div class="actions">
        {page?.ok === false && (
          <Button look="round" icon="restart" label={t`Try again`} onPress={() => setAttempt(attempt + 1)} />
        )}
        <Button look="round" icon="chart" label={t`Your Bests`} onPress={() => kit.show('bests')} />
        <Button
          look={name ? 'plain' : 'primary'}
          label={name ? t`Your Name` : t`Get Ranked`}
          onPress={() => kit.show('name')}
        />
      </div>
    </Dialog>
  );
}
