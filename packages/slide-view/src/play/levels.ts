import { type Config, create, formatBoard, type State, unwrap } from '@puzzle/slide-core';
import { type Deal, entryOn } from '@puzzle/three-kit';
import type { Theme } from '../theme';

export interface Level extends Deal<Config> {
  /** The fewest moves that win. Unknown for a linked board that is too large to search. */
  readonly optimum?: number;
  /** Of a graded level, both from 0. */
  readonly grade?: number;
  readonly indexInGrade?: number;
  /** Made in the editor. It earns nothing. */
  readonly custom?: boolean;
  /** What its maker called it. Anybody can write one, so it is only ever shown as text. */
  readonly name?: string;
}

/** A level's id is its board on one line, as the core writes it. Nothing is dealt, so the seed is pinned. */
export function levelOf(state: State, optimum?: number): Level {
  const board = formatBoard(state).replaceAll('\n', '');
  return { id: board, config: { board }, seed: 0, optimum };
}

export const levelOfEntry = ([moves, board]: readonly string[]): Level =>
  levelOf(unwrap(create({ board })), Number(moves));

export const readLevels = (table: string): Level[] =>
  table
    .trim()
    .split('\n')
    .map((line) => levelOfEntry(line.trim().split(' ')));

export const dailyOn = (table: string, date: string): Level => levelOfEntry(entryOn(table, date));

/** The chapter of the level at a position. A board outside the campaign, at -1, looks like the first. */
export function chapterOf({ chapters }: Pick<Theme, 'chapters'>, index: number): number {
  let end = 0;
  const found = chapters.findIndex(({ levelCount }) => {
    end += levelCount;
    return index < end;
  });
  return found < 0 ? chapters.length - 1 : found;
}
