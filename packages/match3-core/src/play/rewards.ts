import { COLUMN, EMPTY, LOOSE, PLAIN_GEM, ROW } from '../board/code';
import { bitsOf, specialOf, withSpecial } from '../board/special';
import type { Turn } from '../turn/turn';
import { countSpecial } from './goals';
import type { Match } from './matches';

/** A special that a match has earned. */
export interface EarnedSpecial {
  readonly cell: number;
  readonly code: number;
  readonly match: Match;
}

/** A line clearer runs with the match's longer arm. Equal arms follow the swap, or else alternate by cell. */
function lineFor({ across, down }: Match, cell: number, swap: readonly number[]): number {
  if (across !== down) return across > down ? ROW : COLUMN;
  return (swap.length ? Math.abs(swap[0] - swap[1]) === 1 : cell % 2 === 0) ? ROW : COLUMN;
}

/** A shape with no reward of its own earns that of the next smaller one that it holds. */
export function planReward({ level, codes }: Turn, match: Match, swap: readonly number[]): EarnedSpecial | undefined {
  const { five, corner, four, square } = level.specials;
  const longest = Math.max(match.across, match.down);
  const reward =
    (longest >= 5 && five) || (match.corner !== 0 && corner) || (longest >= 4 && four) || (match.hasSquare && square);
  if (!reward) return undefined;
  // A covered gem outlives its match, so its cell is taken.
  const cell = [...swap, match.corner, ...match.cells].find(
    (each) => match.cells.includes(each) && codes[each] & LOOSE,
  );
  if (cell === undefined) return undefined;
  const special = reward === 'line' ? lineFor(match, cell, swap) : bitsOf(reward);
  return { cell, code: withSpecial(PLAIN_GEM | match.color, special, level.tapped), match };
}

export function placeReward(turn: Turn, { cell, code, match }: EarnedSpecial): void {
  const { places } = turn.layout;
  // A plug-in has taken the cell.
  if (turn.codes[cell] !== EMPTY) return;
  turn.put(cell, code, turn.nextId++);
  turn.changed.push(cell);
  const from = match.cells.map((each) => places[each]);
  turn.events.push({ type: 'created', at: places[cell], piece: turn.pieceAt(cell), from });
  countSpecial(turn, 'made', specialOf(code));
}
