import { Random } from '@puzzle/engine';
import type { OpenSettings } from '../config/config';
import { tablesOf } from '../config/tables';
import type { Piece } from '../piece';
import type { OpenState } from '../state';

/** A game's piece number `index`, counted from 0, for a city of `population` people. */
export function dealPiece(settings: OpenSettings, index: number, population: number, random: Random): Piece {
  if (index < settings.queue.length) return settings.queue[index];
  const { decks } = tablesOf(settings);
  let row = decks.length - 1;
  while (decks[row].from > population) row--;
  const { pieces, weights, total } = decks[row];
  let left = random.fraction() * total;
  let at = 0;
  for (; at < weights.length - 1 && left >= weights[at]; at++) left -= weights[at];
  return pieces[at];
}

/** The queue once the piece in hand has left it, and the dealer's random numbers afterwards. */
export function advanceQueue(state: OpenState): Pick<OpenState, 'queue' | 'random'> {
  const random = new Random(state.random);
  let index = state.placements + state.queue.length;
  for (const piece of state.stored) if (piece) index++;
  const queue = state.queue.slice(1);
  // By the population before the move, so that taking it back and building elsewhere deals the same.
  queue.push(dealPiece(state.settings, index, state.score, random));
  return { queue, random: random.state };
}
