import { type Config, create, formatBoard, type State, unwrap } from '@puzzle/slide-core';
import { type Deal, entryOn } from '@puzzle/three-kit';
import dailiesText from '../dailies.txt?raw';
import levelsText from '../levels.txt?raw';

export interface Level extends Deal<Config> {
  /** The fewest moves that win. Unknown for a linked board that is too large to search. */
  readonly optimum?: number;
}

export const LEVELS_A_CHAPTER = 10;

/** A level's id is its board on one line, as the core writes it. Nothing is dealt, so the seed is pinned. */
export function levelOf(state: State, optimum?: number): Level {
  const board = formatBoard(state).replaceAll('\n', '');
  return { id: board, config: { board }, seed: 0, optimum };
}

const levelOfEntry = ([moves, board]: readonly string[]): Level => levelOf(unwrap(create({ board })), Number(moves));

export const levels: readonly Level[] = levelsText
  .trim()
  .split('\n')
  .map((line) => levelOfEntry(line.trim().split(' ')));

export const daily = (date: string): Level => levelOfEntry(entryOn(dailiesText, date));
