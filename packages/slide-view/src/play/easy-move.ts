import { apply, legalMoves, type Move, type State, unwrap } from '@puzzle/slide-core';

const DEEPEST = 3;

function winsWithin(state: State, slides: number): Move | undefined {
  return legalMoves(state).find((move) => {
    if (slides === 1 && move.piece !== state.hero) return false;
    const next = unwrap(apply(state, move)).state;
    return next.status === 'won' || (slides > 1 && winsWithin(next, slides - 1));
  });
}

/** The way on from a position that is nearly won. It guides a new player without fetching the solver. */
export function easyMove(state: State): Move | undefined {
  for (let slides = 1; slides <= DEEPEST; slides++) {
    const move = winsWithin(state, slides);
    if (move) return move;
  }
  return undefined;
}
