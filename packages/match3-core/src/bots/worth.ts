import { COLUMN, EMPTY, ICE, ITEM, isPlain, KIND, LOOSE, layersOf, ROW, SPECIAL } from '../board/code';
import type { Contents, Layout } from '../board/layout';
import type { State } from '../state';
import type { Aims } from './aims';

/** A special that is kept: a row, column and cross clearer, a bomb and a colour clearer. */
const SPECIAL_WORTH = [0, 8, 8, 14, 8, 26];
/** Two of them side by side, ready to be swapped together. */
const PAIR_WORTH = 12;
/** The share of the targets in a line clearer's path that count as hit. */
const LINED_UP = 0.15;
const ITEM_STEP = 6;
const ICE_IN_THE_WAY = 2;
/** Outweighs all else. */
export const WIN = 1000;

function specialWorth({ stride, places }: Layout, aims: Aims, codes: readonly number[], cell: number): number {
  const code = codes[cell];
  const special = code & SPECIAL;
  const { row, col } = places[cell];
  const linedUp =
    special === ROW ? aims.rows[row] : special === COLUMN ? aims.cols[col] : (aims.rows[row] + aims.cols[col]) / 2;
  const pairsWith = (other: number): boolean => (other & SPECIAL) !== 0 && (other & LOOSE) !== 0;
  const paired = pairsWith(codes[cell + 1]) || pairsWith(codes[cell + stride]);
  return aims.timeLeft * (SPECIAL_WORTH[special / ROW] + LINED_UP * linedUp + (paired ? PAIR_WORTH : 0));
}

/** How good a position is. Only the difference between two, under the same aims, means anything. */
export function worthOf(
  layout: Layout,
  aims: Aims,
  { codes, tiles }: Contents,
  { goals, score }: Pick<State, 'goals' | 'score'>,
): number {
  let worth = score * aims.point;
  let won = goals.length > 0;
  for (let goal = 0; goal < goals.length; goal++) {
    worth -= goals[goal].left * aims.goals[goal];
    won &&= goals[goal].left === 0;
  }
  for (const cell of layout.cells) {
    const code = codes[cell];
    worth -= tiles[cell] * aims.tiles[cell];
    if (code === EMPTY || isPlain(code)) continue;
    if ((code & KIND) === ITEM) worth -= ITEM_STEP * (aims.exitDistances?.[cell] ?? 0);
    if (!(code & LOOSE)) worth -= (layersOf(code) || 1) * aims.obstacles[cell];
    else if (code & SPECIAL) worth += specialWorth(layout, aims, codes, cell);
    else if ((code & KIND) === ICE) worth -= ICE_IN_THE_WAY;
  }
  return won ? worth + WIN : worth;
}
