import type { Rank } from '@puzzle/engine';
import { merit } from '../saves/merge-progress';
import { packDailyGame } from '../saves/pack-daily-game';
import { type Progress, unfinishedId } from '../saves/progress';
import { dateOf, hasBegun, ownMinutesWest } from './daily';
import type { AnyGame } from './game';

/** Keeps a finished game's stars and score. Returns whether it beat an earlier best. */
export function recordResult(progress: Progress, game: AnyGame, rank: Rank, stars: number): boolean {
  const { deal, aids, record, late } = game;
  const earlier = progress.bestScore(deal.id);
  const date = dateOf(deal.id);
  if (date && !hasBegun(date)) return false;
  if (date) {
    const timing = late ? { onTime: 0 } : { onTime: 1, minutesWest: ownMinutesWest() };
    progress.add({
      dailies: { [date]: { stars, merit: merit(rank), better: rank.better, ...timing } },
      dailyGames: packDailyGame(date, { ...rank, aids, record }),
    });
  } else progress.add({ bests: { [deal.id]: { stars, game: { ...rank, aids, record } } } });
  const isBest = progress.bestScore(deal.id) === rank.score;
  return isBest && earlier !== undefined && earlier !== rank.score;
}

/** Keeps the score of a game that is given up, if it is a best. A daily counts only once it is finished. */
export function recordUnfinished(progress: Progress, { deal, aids, record }: AnyGame, rank: Rank): void {
  const earlier = progress.bestScore(deal.id);
  if (dateOf(deal.id) || (earlier !== undefined && merit(rank) <= merit({ ...rank, score: earlier }))) return;
  progress.add({ bests: { [unfinishedId(deal.id)]: { stars: 0, game: { ...rank, aids, record } } } });
}

/** Keeps those of a game's figures that are the highest yet, and returns their names. */
export function recordPeaks(progress: Progress, peaks: Readonly<Record<string, number>>): string[] {
  const raised = Object.keys(peaks).filter((name) => peaks[name] > progress.peak(name));
  if (raised.length) progress.add({ peaks });
  return raised;
}
