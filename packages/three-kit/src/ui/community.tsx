import { createContext, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Community } from '../community';
import type { OnlineScreen } from '../online/index';
import { dateOf, streakOf, today } from '../play/daily';
import { merit } from '../saves/merge-progress';
import { Button } from './button';
import { Dialog } from './dialog';
import { Icon } from './icon';

export const CommunityContext = createContext<Community | undefined>(undefined);

export const useCommunity = (): Community | undefined => useContext(CommunityContext);

export function LoadedScreen({ community, name }: { community: Community; name: OnlineScreen }): VNode {
  useEffect(() => void community.load(), [community]);
  return (
    community.online.value?.screen(name) ?? (
      <Dialog title={community.loadFailed.value ? 'No Connection' : 'Loading…'}>
        {community.loadFailed.value && <p>This needs the network the first time. Your game and scores are saved.</p>}
      </Dialog>
    )
  );
}

export function DailyButton({ community }: { community: Community }): VNode {
  const { data } = community.kit.progress;
  const streak = streakOf(data);
  return (
    <Button icon={data.dailies?.[today()] ? 'check' : 'calendar'} label="Daily" onPress={() => community.openDaily()}>
      {streak > 0 && (
        <span class="star-total" role="img" aria-label={`${streak}-day streak`}>
          <Icon name="flame" />
          {streak}
        </span>
      )}
    </Button>
  );
}

/** For a result dialog: the game's rank, its streak or challenge, and Share. */
export function Standing(): VNode | null {
  const community = useCommunity();
  if (!community) return null;
  const { kit, options, identity } = community;
  const { game, rules } = options.session;
  const { id, scoreToBeat } = game.deal;
  const own = rules.rankOf(game.state);
  const counts = game.outcome?.counts;
  const ranked = counts && community.hasRanking(id);
  const { rank, note } = (ranked && community.online.value?.verdict) || {};
  const unnamed = ranked && community.lastLetter.value && !identity.player?.name;
  const streak = counts && dateOf(id) ? streakOf(kit.progress.data) : 0;
  const beaten = scoreToBeat !== undefined && counts && merit(own) > merit({ ...own, score: scoreToBeat });
  const label = options.server
    ? rank
      ? `Rank ${rank.toLocaleString('en')}`
      : unnamed
        ? 'Get Ranked'
        : 'Ranking'
    : 'Your Bests';
  return (
    <div class="standing">
      <p role="status">
        {streak > 0 && (
          <span>
            <Icon name="flame" /> {streak}-day streak
          </span>
        )}
        {scoreToBeat !== undefined && (
          <span>{`${beaten ? 'You beat' : 'Score to beat:'} ${community.inWords(scoreToBeat)}`}</span>
        )}
        {ranked && options.server && (
          <span>{community.isBarred(game) ? `Not ranked: ${options.barredAid} used.` : note}</span>
        )}
      </p>
      {counts && (
        <div class="actions">
          {ranked && <Button icon="crown" label={label} onPress={() => kit.show(unnamed ? 'name' : 'ranking')} />}
          <Button icon="share" label="Share" onPress={() => kit.show('share')} />
        </div>
      )}
    </div>
  );
}
