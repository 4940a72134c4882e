import { BOMB, CLEARER, COLUMN, CROSS, LOOSE, PLAIN_GEM, pieceOf, ROW } from '../board/code';
import type { Turn } from '../turn/turn';
import type { Match } from './matches';

/** A special that a match has earned. */
export interface EarnedSpecial {
  readonly cell: number;
  readonly code: number;
  readonly match: Match;
}

const SPECIAL_CODES = { row: ROW, column: COLUMN, cross: CROSS, bomb: BOMB };

/** A line clearer runs with the match's longer arm. Equal arms follow the swap, or else alternate by cell. */
function lineFor({ across, down }: Match, cell: number, swap: readonly number[]): number {
  if (across !== down) return across > down ? ROW : COLUMN;
  return (swap.length ? Math.abs(swap[0] - swap[1]) === 1 : cell % 2 === 0) ? ROW : COLUMN;
}

/** A shape with no reward of its own earns that of the next smaller one that it holds. */
export function planReward({ level, codes }: Turn, match: Match, swap: readonly number[]): EarnedSpecial | undefined {
  const { five, corner, four } = level.specials;
  const longest = Math.max(match.across, match.down);
  const reward = (longest >= 5 && five) || (match.corner !== 0 && corner) || (longest >= 4 && four);
  if (!reward) return undefined;
  // A chained gem outlives its match, so its cell is taken.
  const cell = [...swap, match.corner, ...match.cells].find(
    (each) => match.cells.includes(each) && codes[each] & LOOSE,
  );
  if (cell === undefined) return undefined;
  if (reward === 'clearer') return { cell, code: CLEARER, match };
  const special = reward === 'line' ? lineFor(match, cell, swap) : SPECIAL_CODES[reward];
  return { cell, code: PLAIN_GEM | special | match.color, match };
}

export function placeReward(turn: Turn, { cell, code, match }: EarnedSpecial): void {
  const { places } = turn.layout;
  const id = turn.nextId++;
  turn.put(cell, code, id);
  turn.changed.push(cell);
  turn.events.push({
    type: 'created',
    at: places[cell],
    piece: pieceOf(code, id),
    from: match.cells.map((each) => places[each]),
  });
}
