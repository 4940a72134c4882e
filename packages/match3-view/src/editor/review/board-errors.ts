import type { Place } from '../../rules-types';
import { isGem, placesWhere, tokenAt } from '../draft/board';
import type { Board, Token } from '../draft/board-text';
import { SPECIAL_MARKS } from '../draft/brush';
import { boardOf, type Draft, type DraftConfig } from '../draft/draft';
import { unpairedEnds } from '../draft/teleporters';
import { PAINTERS } from '../plug-ins';
import { errorOn, type Finding } from './finding';

type Shape = readonly (readonly [row: number, col: number])[];

// biome-ignore format: a shape a line
const [ACROSS, DOWN, SQUARE]: Shape[] = [
  [[0, 0], [0, 1], [0, 2]],
  [[0, 0], [1, 0], [2, 0]],
  [[0, 0], [0, 1], [1, 0], [1, 1]],
];

function readyMatches(board: Board, { specials, firing }: DraftConfig): Place[] {
  const isColorless = ({ base, marks }: Token): boolean =>
    base === '.' || (firing === 'tap' && marks.some((mark) => SPECIAL_MARKS.includes(mark)));
  const colorAt = (at: Place): string | undefined => {
    const token = tokenAt(board, at);
    return token && isGem(token) && !isColorless(token) ? token.base : undefined;
  };
  const shapes = specials?.square ? [ACROSS, DOWN, SQUARE] : [ACROSS, DOWN];
  const holds = (shape: Shape, at: Place): boolean =>
    shape.some(([top, left]) =>
      shape.every(([row, col]) => colorAt({ row: at.row - top + row, col: at.col - left + col }) === colorAt(at)),
    );
  return placesWhere(board, (_, at) => colorAt(at) && shapes.some((shape) => holds(shape, at)));
}

/** What a brush can paint and the rules refuse. Their own error gives only one cell, and only in its English. */
export function boardErrors(draft: Draft): Finding[] {
  const board = boardOf(draft);
  return [
    errorOn('unpaired-teleporter', unpairedEnds(board)),
    errorOn('ready-match', readyMatches(board, draft.config)),
    ...PAINTERS.map(({ clashes }) => errorOn('clash', clashes?.(board))),
  ].filter(({ cells }) => cells.length);
}

/** All that is known to be wrong without dealing the board. */
export const draftErrors = (draft: Draft): Finding[] => [
  ...boardErrors(draft),
  ...(draft.config.goals?.length ? [] : [errorOn('no-goal')]),
];
