import { withoutState } from '@puzzle/engine';
import { placeOf } from '../cell';
import { tablesOf } from '../config/tables';
import { type OpenMove, purchaseOf, storeIn } from '../move';
import { type Kind, kindOf, type Piece, pieceOf } from '../piece';
import { isState, type OpenState } from '../state';
import { follow, type Line, type Opening, startLine, WON } from './line';

/**
 * Each piece that can be played from the hand or from storage, with those that would stay. The order does not depend
 * on which is in hand, so a bot that has swapped a piece out of storage chooses that same piece again.
 */
function choicesOf(hand: Kind, stored: readonly Kind[]): [piece: Kind, kept: Kind[]][] {
  const held = [hand, ...stored].sort((a, b) => a - b);
  return [...new Set(held)].map((piece) => [piece, held.toSpliced(held.indexOf(piece), 1)]);
}

/** A purchase is tried only where it merges, clears something or wins at once. */
const isWorthBuying = ({ changes, value }: Line): boolean =>
  value === WON || changes.some(({ type }) => type !== 'put');

function openings(state: OpenState): Line[] {
  const start = startLine(state);
  const choices = choicesOf(kindOf(state.queue[0]), (state.stored as Piece[]).map(kindOf));
  const lines = choices.flatMap(([piece, kept]) => follow(state, start, piece, kept));
  for (const [forSale, price] of tablesOf(state.settings).prices) {
    const bought = kindOf(forSale);
    if (price > state.jokers || choices.some(([piece]) => piece === bought)) continue;
    for (const [replaced, kept] of choices)
      lines.push(...follow(state, { ...start, jokers: -price }, bought, kept, replaced).filter(isWorthBuying));
  }
  return lines;
}

/** The first move on the way to a placement. */
function firstMove(state: OpenState, { piece, cell, replaced }: Opening): OpenMove {
  const needed = pieceOf(replaced ?? piece);
  if (needed !== state.queue[0]) return storeIn(state.stored.indexOf(needed));
  return replaced ? purchaseOf(pieceOf(piece)) : { type: 'place', ...placeOf(cell, state.cols) };
}

const best = (lines: Line[], count: number): Line[] => lines.sort((a, b) => b.value - a.value).slice(0, count);

/** A beam search over the first `depth` pieces of the queue. It reads only what a player sees, less the move limit. */
export function search(state: OpenState, depth: number, width: number): OpenMove | undefined {
  if (!isState(state)) return withoutState(state, undefined);
  if (state.status !== 'playing') return undefined;
  // Filling a slot costs nothing, and gives a choice of pieces from then on.
  const emptySlot = state.stored.indexOf(null);
  if (emptySlot >= 0 && state.emptyCells) return storeIn(emptySlot);
  let lines = best(openings({ ...state, stored: state.stored.filter(Boolean) }), width);
  for (const next of state.queue.slice(1, depth)) {
    if (lines[0].value === WON) break;
    const further = lines.flatMap((line) =>
      choicesOf(kindOf(next), line.kept).flatMap(([piece, kept]) => follow(state, line, piece, kept)),
    );
    if (further.length) lines = best(further, width);
  }
  return firstMove(state, lines[0].opening as Opening);
}
