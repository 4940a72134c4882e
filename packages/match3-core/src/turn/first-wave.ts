import { isLooseSpecial } from '../board/code';
import { findMatches } from '../play/matches';
import { combine } from '../play/pairs';
import { isCombination } from '../play/swaps';
import type { Turn } from './turn';
import { Wave } from './wave';

/** Swaps two loose pieces, and clears whatever that matches or sets off. */
export function swapPieces(turn: Turn, from: number, to: number): void {
  const { codes, layout, level } = turn;
  turn.exchange(from, to);
  turn.events.push({ type: 'swapped', from: layout.places[from], to: layout.places[to] });
  turn.changed.push(to, from);
  const matches = findMatches(turn);
  const isPair = isCombination(codes[from], codes[to]);
  const loneSpecial = level.tapped && !isPair && [to, from].find((cell) => isLooseSpecial(codes[cell]));
  if (!matches.length && !isPair && !loneSpecial) return;
  const wave = new Wave(turn, matches, [to, from]);
  if (isPair) combine(wave, from, to);
  else if (loneSpecial) wave.strikeCells('blast', [loneSpecial]);
  wave.finish();
}

/** A wave that starts with one hit, from a tap on a special or from the hammer. */
export function hitCell(turn: Turn, cell: number, by: 'blast' | 'hammer'): void {
  const wave = new Wave(turn, [], []);
  wave.strikeCells(by, [cell]);
  wave.finish();
}
