import { COLOR, KIND, LOOSE, PLAIN_GEM, SPECIAL } from '../board/code';
import type { Turn } from '../turn/turn';
import { inMatch } from './lines';
import { hasMove } from './swaps';

/** Rounds times cells. It bounds the time spent on a hopeless board, and lets a small one be searched through. */
const EFFORT = 400_000;
/** Two specials side by side are a gift, so colours alone get this many rounds first. */
const PAIR_FROM_ROUND = 100;

/**
 * Rearranges the loose gems to leave no match and at least one move. Returns whether that could be done.
 * A board at rest has no match, so gems trade places at random, in every way that keeps it so.
 */
export function shuffle(turn: Turn): boolean {
  const { layout, level, random } = turn;
  const { cells, stride, places } = layout;
  const codes = turn.codes.slice();
  /** Where the piece now on each cell stood before. */
  const origins = [...codes.keys()];
  const isLooseGem = (cell: number): boolean => (codes[cell] & (KIND | LOOSE)) === PLAIN_GEM;
  const isMatched = (cell: number): boolean => inMatch(codes, stride, cell, codes[cell] & COLOR, level.squares);
  const trade = (a: number, b: number): void => {
    exchange(codes, a, b);
    exchange(isMatched(a) || isMatched(b) ? codes : origins, a, b);
  };

  const loose = cells.filter(isLooseGem);
  // A handful of gems have been through every order long before the effort is spent.
  const rounds = Math.min(EFFORT / cells.length, 4 * loose.length ** 4);
  for (let round = 0; round < rounds; round++) {
    for (const cell of loose) trade(cell, random.pick(loose));
    if (round >= PAIR_FROM_ROUND) {
      const [first, second] = loose.filter((cell) => codes[cell] & SPECIAL);
      const beside = second && [first - stride, first - 1, first + 1, first + stride].find(isLooseGem);
      if (beside) trade(second, beside);
    }
    if (!hasMove(level, codes)) continue;
    const moves = loose.map((cell) => ({ id: turn.ids[origins[cell]], from: places[origins[cell]], to: places[cell] }));
    turn.rearrange(
      loose.map((cell) => origins[cell]),
      loose,
    );
    turn.events.push({ type: 'shuffled', moves });
    return true;
  }
  return false;
}

function exchange(values: number[], a: number, b: number): void {
  const value = values[a];
  values[a] = values[b];
  values[b] = value;
}
