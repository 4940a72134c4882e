import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Community, Ranking } from '../community';
import { dateInWords, dateOf, daysBefore, today } from '../play/daily';
import { dailyIn } from '../play/first-deal';
import { Button } from '../ui/button';
import { formatNumber } from '../ui/counter';
import { Dialog } from '../ui/dialog';
import type { Answer, ListPage } from './client';
import { sentence } from './name-dialog';
import type { Online } from './online';

const DAYS_OFFERED = 7;

function dailiesOn({ options }: Community, dates: readonly string[]): Ranking[] {
  return [...new Set(dates)].flatMap((date) => {
    const deal = dailyIn(options.catalogue, date);
    return deal ? [{ ...deal, name: `Daily, ${date === today() ? 'today' : dateInWords(date)}` }] : [];
  });
}

export function BestsDialog({ community }: { community: Community }): VNode {
  const { progress } = community.kit;
  const dates = Object.keys(progress.data.dailies ?? {})
    .sort()
    .reverse()
    .slice(0, DAYS_OFFERED);
  const { rankings = [], catalogue, unit } = community.options;
  const levels = catalogue.campaign?.levels.flatMap((level, index) =>
    community.hasRanking(level.id) ? [] : [{ ...level, name: `Level ${index + 1}` }],
  );
  const bests = [...dailiesOn(community, dates), ...rankings, ...(levels ?? [])].flatMap(({ id, name }) => {
    const score = progress.bestScore(id);
    return score === undefined ? [] : [{ id, name, score }];
  });
  return (
    <Dialog title="Your Bests" class="ranking">
      <p class="aside">
        {bests.length ? `In ${unit}, on this device.` : 'Finish a game, and your best will show here.'}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="entries" tabIndex={0} hidden={!bests.length}>
        {bests.map(({ id, name, score }) => (
          <li key={id}>
            <span>{name}</span>
            <b>{formatNumber(score)}</b>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

const Entries = ({ entries }: ListPage): VNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  <ol class="entries" tabIndex={0} ref={(list) => list?.querySelector('.you')?.scrollIntoView({ block: 'nearest' })}>
    {entries.map(({ rank, name, score, you }, index) => (
      <li
        key={rank}
        class={`${you ? 'you' : ''} ${index && rank > entries[index - 1].rank + 1 ? 'after-gap' : ''}`}
        aria-current={you}
      >
        <i data-rank={rank}>{formatNumber(rank)}</i>
        <bdi>{name}</bdi>
        <b>{formatNumber(score)}</b>
      </li>
    ))}
  </ol>
);

export function RankingDialog({ online }: { online: Online }): VNode {
  const { community, courier } = online;
  const { kit, identity, options } = community;
  const playing = options.session.game.deal.id;
  const week = Array.from({ length: DAYS_OFFERED }, (_, days) => daysBefore(today(), days));
  const rankings = [...dailiesOn(community, [...week, dateOf(playing) ?? today()]), ...(options.rankings ?? [])];
  const [chosen, setChosen] = useState(community.hasRanking(playing) ? playing : rankings[0]?.id);
  const [attempt, setAttempt] = useState(0);
  const [page, setPage] = useState<Answer<ListPage>>();
  const name = identity.player?.name;
  const best = kit.progress.bestScore(chosen);

  useEffect(() => {
    const ranking = rankings.find(({ id }) => id === chosen);
    let wanted = true;
    setPage(undefined);
    if (ranking) online.standings(ranking).then((answer) => wanted && setPage(answer));
    return () => {
      wanted = false;
    };
  }, [chosen, attempt, courier.delivered.value]);

  const total = page?.ok ? page.value.total : 0;
  const status = !page
    ? 'Loading…'
    : !page.ok
      ? sentence(page.error.message)
      : total
        ? `${formatNumber(total)} ${total === 1 ? 'player' : 'players'} ranked.`
        : 'Nobody is ranked here yet. Be the first!';
  const listed = page?.ok && page.value.entries.some(({ you }) => you);
  return (
    <Dialog title="Ranking" class="ranking">
      <select class="field" aria-label="List" value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
        {rankings.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <p class="aside" role="status">
        {status} {page && !listed && best !== undefined && `Your best on this device: ${formatNumber(best)}.`}
      </p>
      {page?.ok && total > 0 ? <Entries {...page.value} /> : <div class="entries" />}
      <div class="actions">
        {page?.ok === false && (
          <Button look="round" icon="restart" label="Try again" onPress={() => setAttempt(attempt + 1)} />
        )}
        <Button
          look={name ? 'plain' : 'primary'}
          label={name ? 'Your Name' : 'Get Ranked'}
          onPress={() => kit.show('name')}
        />
      </div>
    </Dialog>
  );
}
