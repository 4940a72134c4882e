import { CLEARER, COLOR, GEM, KIND, PLAIN_GEM, SPECIAL } from '../board/code';
import { stored, withMechanic } from '../board/token';
import type { Turn } from '../turn/turn';
import { colorWithoutMatch } from './arrange';

/** With few colours on a large board, chance matches would never stop. From this wave on, new gems avoid them. */
const AVOID_MATCHES_FROM_WAVE = 20;
/** Teleporters can keep making matches for ever. From this wave on, new pieces have no colour, so the matches run out. */
const COLORLESS_FROM_WAVE = 200;

/** Turns some of the new pieces into the arrivals that are due. */
function bringArrivals(turn: Turn, cells: readonly number[]): void {
  const { codes, level, roster } = turn;
  for (const [index, { slot, state, count, every }] of level.arrivals.entries()) {
    const arrived = turn.arrived[index];
    if (arrived >= count || turn.moves < (arrived + 1) * every) continue;
    const blank = cells.filter((cell) => codes[cell] === PLAIN_GEM);
    if (!blank.length) return;
    const cell = turn.random.pick(blank);
    codes[cell] = withMechanic(roster, PLAIN_GEM, slot, state) as number;
    turn.store(slot, cell, stored(roster, slot, state));
    turn.arrived = turn.arrived.with(index, arrived + 1);
  }
}

/** Decides what the blank new pieces are, once they have landed on `cells`. */
export function refill(turn: Turn, cells: readonly number[]): void {
  const { codes, random, level, waves } = turn;
  if (level.arrivals.length) bringArrivals(turn, cells);
  for (const cell of cells) {
    if ((codes[cell] & (KIND | SPECIAL | COLOR)) !== GEM) continue;
    if (waves < AVOID_MATCHES_FROM_WAVE) codes[cell] |= level.bag[random.below(level.bag.length)];
    else if (waves < COLORLESS_FROM_WAVE) colorWithoutMatch(turn, cell);
    else codes[cell] |= CLEARER;
  }
}
