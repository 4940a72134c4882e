import type { Action, BoosterAction, Move, Tap } from '../action';
import { isLooseSpecial, LOOSE } from '../board/code';
import { rosterOf } from '../config/level';
import type { Inner, OpenState } from '../state';
import { allSwaps } from './all-swaps';
import { canBeHit } from './propeller-target';
import { canSwap } from './swaps';

/** Each pair of neighbours that passes a test, in reading order. */
function swapsWhere({ level }: Inner, passes: (cell: number, step: number, side: number) => unknown): Move[] {
  const { cells, stride, places } = level.layout;
  const moves: Move[] = [];
  for (const cell of cells) {
    if (passes(cell, 1, stride)) moves.push({ from: places[cell], to: places[cell + 1] });
    if (passes(cell, stride, 1)) moves.push({ from: places[cell], to: places[cell + stride] });
  }
  return moves;
}

export function swapsOf({ status, inner }: OpenState): Move[] {
  const { codes, level } = inner;
  if (status !== 'playing') return [];
  if (!level.squares && !level.tapped) return allSwaps(level.layout, codes, level.colors);
  return swapsWhere(inner, (cell, step, side) => canSwap(level, codes, cell, step, side));
}

/** The actions that spend a move. */
export function movesOf(state: OpenState): (Move | Tap)[] {
  const { codes, level } = state.inner;
  if (!level.tapped || state.status !== 'playing') return swapsOf(state);
  const specials = level.layout.cells.filter((cell) => isLooseSpecial(codes[cell]));
  return [...swapsOf(state), ...specials.map((cell) => ({ tap: level.layout.places[cell] }))];
}

export const takesMoreMoves = ({ ending }: OpenState): boolean => ending === null || ending === 'out-of-moves';

export const hammerCanHit = ({ level, codes, stores }: Inner, cell: number): boolean =>
  canBeHit({ codes, stores, roster: rosterOf(level) }, cell);

export function actionsOf(state: OpenState): Action[] {
  const { boosters, inner } = state;
  const { codes, level } = inner;
  const moreMoves: BoosterAction[] = boosters.moves && takesMoreMoves(state) ? [{ use: 'moves' }] : [];
  if (state.status !== 'playing') return moreMoves;
  const targets = boosters.hammer ? level.layout.cells.filter((cell) => hammerCanHit(inner, cell)) : [];
  const pairs = boosters.swap ? swapsWhere(inner, (cell, step) => codes[cell] & codes[cell + step] & LOOSE) : [];
  return [
    ...movesOf(state),
    ...targets.map((cell): Action => ({ use: 'hammer', at: level.layout.places[cell] })),
    ...pairs.map((pair): Action => ({ use: 'swap', ...pair })),
    ...(boosters.shuffle ? [{ use: 'shuffle' } as const] : []),
    ...moreMoves,
    ...(level.stoppable ? [{ stop: true } as const] : []),
  ];
}
