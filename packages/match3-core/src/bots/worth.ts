import { COLUMN, EMPTY, isPlain, KIND, LOOSE, OBJECT, occupantOf, outermostOf, ROW, SPECIAL } from '../board/code';
import { type Contents, stateAt, tilesOf } from '../board/contents';
import type { Layout } from '../board/layout';
import { type Level, rosterOf } from '../config/level';
import type { AnyMechanic } from '../plug-in/mechanic';
import type { OpenState } from '../state';
import type { Aims } from './aims';

/** A special that is kept: a row, column and cross clearer, a bomb, a colour clearer and a propeller. */
const SPECIAL_WORTH = [0, 8, 8, 14, 8, 26, 10];
/** Two of them side by side, ready to be swapped together. */
const PAIR_WORTH = 12;
/** The share of the targets in a line clearer's path that count as hit. */
const LINED_UP = 0.15;
const ITEM_STEP = 6;
const PIECE_IN_THE_WAY = 2;
/** Outweighs all else. */
export const WIN = 1000;

const hitsLeft = (mechanic: AnyMechanic, state: unknown): number =>
  mechanic.hitsLeft?.(state) ?? (typeof state === 'number' ? state : 1);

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
  level: Level,
  aims: Aims,
  contents: Contents,
  { goals, score }: Pick<OpenState, 'goals' | 'score'>,
): number {
  const [{ layout }, { mechanics }, { codes }, tiles] = [level, rosterOf(level), contents, tilesOf(contents)];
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
    const slot = outermostOf(code);
    const isObject = (code & KIND) === OBJECT;
    if (isObject && mechanics[occupantOf(code)].leavesAtExit) worth -= ITEM_STEP * (aims.exitDistances?.[cell] ?? 0);
    if (!(code & LOOSE)) worth -= hitsLeft(mechanics[slot], stateAt(contents, slot, cell)) * aims.obstacles[cell];
    else if (code & SPECIAL) worth += specialWorth(layout, aims, codes, cell);
    else if (isObject && mechanics[slot].hit) {
      const state = stateAt(contents, slot, cell);
      worth -=
        PIECE_IN_THE_WAY +
        (hitsLeft(mechanics[slot], state) - 1) * aims.mechanics[slot] +
        (mechanics[slot].danger?.(state) ?? 0);
    }
  }
  for (const slot of aims.marks) {
    const mechanic = mechanics[slot];
    for (const state of contents.stores[slot]) {
      if (state) worth -= hitsLeft(mechanic, state) * aims.mechanics[slot] + (mechanic.danger?.(state) ?? 0);
    }
  }
  return won ? worth + WIN : worth;
}
