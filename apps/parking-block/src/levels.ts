import { type Config, create, formatBoard, type State, unwrap } from '@puzzle/slide-core';
import type { Deal } from '@puzzle/three-kit';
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

export const levels: readonly Level[] = levelsText
  .trim()
  .split('\n')
  .map((line) => {
    const [moves, board] = line.trim().split(' ');
    return levelOf(unwrap(create({ board })), Number(moves));
  });
