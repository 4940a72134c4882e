import { effect } from '@preact/signals';
import type { Best, ProgressData } from '../saves/merge-progress';
import type { CommunityBase } from './community-base';

/** Where a level's or mode's best game that can be ranked is kept, once one with barred help has beaten it. */
export const rankableId = (id: string): string => `${id}:rankable`;

/** Keeps those of these games that can be ranked, where the best of their deal cannot. */
export function keepRankable(community: CommunityBase, candidates: ProgressData['bests']): void {
  const { progress } = community.kit;
  const outdone = Object.entries(candidates).flatMap(([id, { game }]): [string, Best][] => {
    const best = progress.best(id);
    const isOutdone = best && community.isBarred(best.game) && !community.isBarred(game);
    return isOutdone && community.hasRanking(id) ? [[rankableId(id), { stars: 0, game }]] : [];
  });
  if (outdone.length) progress.add({ bests: Object.fromEntries(outdone) });
}

/** As each game ends, either it or the best that it has replaced may be one to keep. */
export function keepRankableOnFinish(community: CommunityBase): void {
  const { progress } = community.kit;
  const { session } = community.options;
  let earlier = progress.data.bests;
  // A session ends a game in one batch, so this runs only after the listener below.
  const stop = effect(() => {
    earlier = progress.data.bests;
  });
  community.kit.lifetime.addEventListener('abort', stop);
  session.onFinish(({ deal, state, aids, record }) => {
    keepRankable(community, earlier);
    keepRankable(community, { [deal.id]: { stars: 0, game: { ...session.rules.rankOf(state), aids, record } } });
  });
}
