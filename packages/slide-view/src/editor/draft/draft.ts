import { create, type State, unwrap } from '@puzzle/slide-core';
import type { NamedDraft } from '@puzzle/three-kit/editor';
import { fitBoard } from '../../play/fit-board';
import { levelOf } from '../../play/levels';

/** One of My Levels. It always has its hero, but may have no solution. */
export interface Draft extends NamedDraft {
  /** On one line, as a link carries it. */
  readonly board: string;
}

export const boardOf = (state: State): string => levelOf(state).config.board;

export const stateOfBoard = (board: string): State => unwrap(create({ board }));

/** The draft in stored data, unless it is damaged. */
export function readStoredDraft(data: unknown): Draft | undefined {
  const { name, board } = (data ?? {}) as Record<string, unknown>;
  if (typeof name !== 'string' || typeof board !== 'string') return undefined;
  const state = create({ board });
  return state.ok ? { name, board: boardOf(fitBoard(state.value)) } : undefined;
}
