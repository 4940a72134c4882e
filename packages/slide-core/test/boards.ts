import { expect } from 'vitest';
import { apply, create, type Fault, type Move, type Result, type State, unwrap } from '../src/index';

export const SIXTY_MOVES = 'IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM';
export const MANY_POSITIONS = 'BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...';

export const start = (board: string): State => unwrap(create({ board }));

/** An indented picture of a board, as `formatBoard` writes it. */
export const picture = (text: string): string => text.trim().split(/\s+/).join('\n');

/** Moves from text such as `B+1 A-2`. */
export const slides = (text: string): Move[] =>
  text.split(' ').map((slide) => ({ piece: slide[0], by: Number(slide.slice(1)) }));

export const play = (state: State, moves: readonly Move[]): State =>
  moves.reduce((now, move) => unwrap(apply(now, move)).state, state);

export function errorOf(result: Result<unknown>): Fault {
  if (result.ok) return expect.unreachable('expected an error');
  return result.error;
}
