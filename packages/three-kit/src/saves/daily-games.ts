import * as z from 'zod/mini';
import { type BestGame, merit, type ProgressData } from './merge-progress';
import { recordSchema } from './record-schema';

const gameSchema = z.object({
  score: z.number(),
  better: z.enum(['higher', 'lower']),
  aids: z.array(z.string()),
  record: recordSchema,
});

/** The reverse of `packDailyGame`. It gives nothing for a damaged game. */
export function unpackDailyGame(packed: unknown): BestGame | undefined {
  const [, outline, kinds] = Array.isArray(packed) ? packed : [];
  const game = z.safeParse(gameSchema, outline).data;
  if (!game || !Array.isArray(kinds)) return undefined;
  const moves = game.record.moves.map((position) => (typeof position === 'number' ? kinds[position] : undefined));
  return moves.includes(undefined) ? undefined : { ...game, record: { ...game.record, moves } };
}

/**
 * The best game of a date's daily, with its record. Given `barredAid`, it is the best that did not have that help.
 * Progress keeps games for only the latest dates.
 */
export function bestDailyGame({ dailyGames }: ProgressData, date: string, barredAid?: string): BestGame | undefined {
  return Object.values(dailyGames?.[date] ?? {})
    .flatMap((packed) => unpackDailyGame(packed) ?? [])
    .filter(({ aids }) => !aids.some((aid) => aid === barredAid))
    .sort((a, b) => merit(b) - merit(a) || a.aids.length - b.aids.length)[0];
}
