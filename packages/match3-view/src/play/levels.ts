import { type Config, type Pack, parsePack, type State, unwrap } from '@puzzle/match3-core';
import { type Deal, dateInWords, entryOn } from '@puzzle/three-kit';

export interface Level extends Deal<Config> {
  readonly name: string;
  /** The position of its pack. */
  readonly chapter: number;
  /** The scores for two stars and for three. */
  readonly stars?: readonly [number, number];
  readonly tip?: string;
}

/** In the order of their file names. */
export const readPacks = (texts: Readonly<Record<string, string>>): Pack[] =>
  Object.keys(texts)
    .sort()
    .map((file) => unwrap(parsePack(texts[file])));

export const levelsOf = (packs: readonly Pack[]): Level[] =>
  packs.flatMap(({ levels }, chapter) => levels.map((level) => ({ ...level, chapter })));

export function dailyOn(table: string, levels: readonly Level[], date: string): Level {
  const [id, seed] = entryOn(table, date);
  const level = levels.find((each) => each.id === id) as Level;
  return { ...level, name: `Daily, ${dateInWords(date)}`, seed: Number(seed), tip: undefined };
}

/** A game with no goals cannot be won, but its score is a best all the same. */
export function starsFor({ stars }: Level, { status, score, goals }: State): number | undefined {
  if (status !== 'won') return goals.length ? undefined : 0;
  return 1 + (stars ?? [0, 0]).filter((needed) => score >= needed).length;
}
