import { unwrap } from '@puzzle/engine';
import type { Move, Tap } from '../action';
import { apply } from '../apply';
import type { OpenState } from '../state';
import { type Aims, aimsOf } from './aims';
import { type Strategy, withOtherRefills } from './bot';
import { rateMoves } from './rate-moves';
import { WIN, worthOf } from './worth';

/** Each round tries the best moves so far on more sampled refills. */
const ROUNDS = [
  { moves: 10, refills: 2 },
  { moves: 4, refills: 3 },
  { moves: 2, refills: 3 },
];
/** The next move counts for less than this one, or a good move would be put off for ever. */
const NEXT_MOVE = 0.7;

/** The worth of a move's whole cascade, and of the best move after it. */
function outcomeOf(state: OpenState, aims: Aims, move: Move | Tap): number {
  const after = unwrap(apply(state, move)).state;
  const worth = worthOf(state.inner.level, aims, after.inner, after);
  if (after.status === 'lost') return worth - WIN;
  // A win spends the specials and the spare moves, so the board no longer says how good it was.
  if (after.status === 'won') return worth + WIN;
  return worth + NEXT_MOVE * rateMoves(after)[0].gain;
}

export const lookAhead: Strategy = (state, random) => {
  let candidates = rateMoves(state).map(({ move }) => ({ move, total: 0 }));
  if (candidates.length < 2) return candidates[0]?.move;
  const aims = aimsOf(state);
  for (const { moves, refills } of ROUNDS) {
    candidates = candidates.slice(0, moves);
    for (let refill = 0; refill < refills; refill++) {
      const sampled = withOtherRefills(state, random.next());
      for (const candidate of candidates) candidate.total += outcomeOf(sampled, aims, candidate.move);
    }
    candidates.sort((a, b) => b.total - a.total);
  }
  return candidates[0].move;
};
