import type { Move, Tap } from '../action';
import { EMPTY, SPECIAL } from '../board/code';
import { cellAt } from '../board/layout';
import type { Place } from '../piece';
import { deliverItems } from '../play/deliveries';
import { movesOf } from '../play/legal-actions';
import type { OpenState } from '../state';
import { aimsOf } from './aims';
import { withOtherRefills } from './bot';
import { dropPieces, firstWave } from './first-wave';
import { worthOf } from './worth';

export interface RatedMove {
  readonly move: Move | Tap;
  readonly gain: number;
}

/** What each legal move gains by its first wave, the best first. Two specials are tried both ways round. */
export function rateMoves(state: OpenState): RatedMove[] {
  const moves = movesOf(state);
  if (!moves.length) return [];
  const blind = withOtherRefills(state, 0);
  const { codes, level } = blind.inner;
  const { layout } = level;
  const aims = aimsOf(blind);
  const before = worthOf(level, aims, blind.inner, blind);
  const isSpecial = (at: Place): boolean => (codes[cellAt(layout, at)] & SPECIAL) !== 0;

  const rate = (move: Move | Tap): RatedMove => {
    const turn = firstWave(blind, move);
    let refillWorth = 0;
    for (const cell of layout.cells)
      if (turn.codes[cell] === EMPTY && codes[cell] !== EMPTY) refillWorth += aims.refills[cell];
    do dropPieces(turn);
    while (deliverItems(turn));
    return { move, gain: worthOf(level, aims, turn, turn) - before + refillWorth * aims.timeLeft };
  };

  const rated = moves.map(rate);
  for (const move of moves) {
    if ('from' in move && isSpecial(move.from) && isSpecial(move.to))
      rated.push(rate({ from: move.to, to: move.from }));
  }
  return rated.sort((a, b) => b.gain - a.gain);
}
