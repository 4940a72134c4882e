import type { Ending } from '../event';
import { goalsMet } from '../mechanics/goals';
import { spreadGrowth } from '../mechanics/growth';
import { findMatches } from '../mechanics/matches';
import { passMilestones } from '../mechanics/milestones';
import { combine } from '../mechanics/pairs';
import { shuffle } from '../mechanics/shuffle';
import { spendSpareMoves } from '../mechanics/spare-moves';
import { hasSwap, isCombination } from '../mechanics/swaps';
import { turnGravity } from '../mechanics/turning';
import { cascade } from './cascade';
import type { Turn } from './turn';
import { Wave } from './wave';

function end(turn: Turn, ending: Ending): void {
  turn.ending = ending;
  turn.events.push({ type: 'ended', status: ending === 'goals-met' ? 'won' : 'lost', ending });
}

function swap(turn: Turn, from: number, to: number): void {
  const { codes, ids, layout } = turn;
  const code = codes[from];
  const id = ids[from];
  turn.put(from, codes[to], ids[to]);
  turn.put(to, code, id);
  turn.events.push({ type: 'swapped', from: layout.places[from], to: layout.places[to] });

  turn.changed.push(to, from);
  const wave = new Wave(turn, findMatches(turn), [to, from]);
  if (isCombination(codes[from], codes[to])) combine(wave, from, to);
  wave.finish();
}

/** All that follows from a legal swap, in order. */
export function playTurn(turn: Turn, from: number, to: number): void {
  turn.moves++;
  if (turn.movesLeft !== null) turn.movesLeft--;
  swap(turn, from, to);
  cascade(turn);
  if (!goalsMet(turn) && turnGravity(turn)) cascade(turn);
  if (goalsMet(turn)) {
    spendSpareMoves(turn);
    end(turn, 'goals-met');
    return;
  }
  passMilestones(turn);
  if (turn.movesLeft === 0) {
    end(turn, 'out-of-moves');
    return;
  }
  spreadGrowth(turn);
  if (!hasSwap(turn.layout, turn.codes) && !shuffle(turn)) end(turn, 'no-arrangement');
}
