import { legalMoves } from '../apply';
import { EMPTY, SPECIAL } from '../board/code';
import { indexAt } from '../board/layout';
import { deliverItems } from '../mechanics/item';
import type { Move } from '../move';
import type { Place } from '../piece';
import type { State } from '../state';
import { aimsOf } from './aims';
import { withOtherRefills } from './bot';
import { dropPieces, firstWave } from './first-wave';
import { worthOf } from './worth';

export interface RatedMove {
  readonly move: Move;
  readonly gain: number;
}

/** What each legal move gains by its first wave, the best first. Two specials are tried both ways round. */
export function rateMoves(state: State): RatedMove[] {
  const moves = legalMoves(state);
  if (!moves.length) return [];
  const blind = withOtherRefills(state, 0);
  const { codes, level } = blind.inner;
  const { layout } = level;
  const aims = aimsOf(blind);
  const before = worthOf(layout, aims, blind.inner, blind);
  const isSpecial = ({ row, col }: Place): boolean => (codes[indexAt(layout.stride, row, col)] & SPECIAL) !== 0;

  const rate = (move: Move): RatedMove => {
    const turn = firstWave(blind, move);
    let refillWorth = 0;
    for (const cell of layout.cells)
      if (turn.codes[cell] === EMPTY && codes[cell] !== EMPTY) refillWorth += aims.refills[cell];
    do dropPieces(turn);
    while (deliverItems(turn));
    return { move, gain: worthOf(layout, aims, turn, turn) - before + refillWorth * aims.timeLeft };
  };

  const rated = moves.map(rate);
  for (const { from, to } of moves) if (isSpecial(from) && isSpecial(to)) rated.push(rate({ from: to, to: from }));
  return rated.sort((a, b) => b.gain - a.gain);
}
