import { type BestGame, type DailyGames, merit } from './merge-progress';

/** Added to a merit, it gives every one the same number of digits. */
const MERIT_BASE = 2e12;

/**
 * A finished daily as progress keeps it. Any release merges two arrays by keeping the later in text whole, so the
 * merit comes first. A long game repeats a few moves, so each is written once and the record holds their positions.
 */
export function packDailyGame(date: string, game: BestGame): DailyGames {
  const texts = game.record.moves.map((move) => JSON.stringify(move));
  const kinds = [...new Set(texts)];
  const record = { ...game.record, moves: texts.map((text) => kinds.indexOf(text)) };
  const packed = [MERIT_BASE + merit(game), { ...game, record }, kinds.map((text) => JSON.parse(text))];
  return { [date]: { [game.aids.toSorted().join()]: packed } };
}
