import { dailyId, dateOf } from '../play/daily';
import { bestDailyGame } from '../saves/daily-games';
import { type BestGame, merit } from '../saves/merge-progress';
import type { PendingScore } from '../saves/outbox';
import { packDailyGame } from '../saves/pack-daily-game';
import type { CommunityBase } from './community-base';
import { DAYS_OFFERED } from './daily-rankings';
import { rankableId } from './rankable-bests';

const scoreOf = (deal: string, game: BestGame): PendingScore => ({ deal, merit: merit(game), record: game.record });

/** Every best that can be ranked. The latest dailies come last, since the outbox sends those first and keeps them. */
export function bestScores(community: CommunityBase): PendingScore[] {
  const { progress } = community.kit;
  const { data } = progress;
  const dailies = Object.keys(data.dailyGames ?? {})
    .sort()
    .flatMap((date) => {
      const game = dateOf(dailyId(date)) && bestDailyGame(data, date, community.options.barredAid);
      return game ? [scoreOf(dailyId(date), game)] : [];
    });
  const others = Object.entries(data.bests).flatMap(([deal, best]) => {
    const rankable = community.isBarred(best.game) ? progress.best(rankableId(deal)) : best;
    return rankable && community.hasRanking(deal) ? [scoreOf(deal, rankable.game)] : [];
  });
  return [...dailies.slice(0, -DAYS_OFFERED), ...others, ...dailies.slice(-DAYS_OFFERED)];
}

/** An earlier release kept a daily's record only in the outbox, which stays behind when progress moves. */
export function keepWaitingDailies({ kit: { progress }, outbox, options }: CommunityBase): void {
  const { rules } = options.session;
  for (const { deal, record } of outbox.scores.toSorted((a, b) => b.merit - a.merit)) {
    const date = dateOf(deal);
    if (!date || bestDailyGame(progress.data, date, options.barredAid)) continue;
    const end = rules.replay(record);
    if (end.ok) progress.add({ dailyGames: packDailyGame(date, { ...rules.rankOf(end.value), aids: [], record }) });
  }
}
