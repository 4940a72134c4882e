import { CLEARER, ICE, ITEM, LOOSE, PLAIN_GEM } from '../board/code';
import type { Turn } from '../turn/turn';
import { colorWithoutMatch } from './arrange';

/** With few colours on a large board, chance matches would never stop. From this wave on, new gems avoid them. */
const AVOID_MATCHES_FROM_WAVE = 20;
/** Teleporters can keep making matches for ever. From this wave on, new pieces have no colour, so the matches run out. */
const COLORLESS_FROM_WAVE = 200;

/** Turns some of the new pieces into the items and ice that are due. */
function bringArrivals(turn: Turn, cells: readonly number[]): void {
  const { codes, level } = turn;
  for (const [index, { type, count, every }] of level.arrivals.entries()) {
    const arrived = turn.arrived[index];
    if (arrived >= count || turn.moves < (arrived + 1) * every) continue;
    const blank = cells.filter((cell) => codes[cell] === PLAIN_GEM);
    if (!blank.length) return;
    codes[turn.random.pick(blank)] = (type === 'item' ? ITEM : ICE) | LOOSE;
    turn.arrived = turn.arrived.with(index, arrived + 1);
  }
}

/** Decides what the blank new pieces are, once they have landed on `cells`. */
export function refill(turn: Turn, cells: readonly number[]): void {
  const { codes, random, level, waves } = turn;
  if (level.arrivals.length) bringArrivals(turn, cells);
  for (const cell of cells) {
    if (codes[cell] !== PLAIN_GEM) continue;
    if (waves < AVOID_MATCHES_FROM_WAVE) codes[cell] = PLAIN_GEM | (random.below(level.colors) + 1);
    else if (waves < COLORLESS_FROM_WAVE) colorWithoutMatch(turn, cell);
    else codes[cell] = CLEARER;
  }
}
