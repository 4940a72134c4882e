import type { Lot } from '../lot';
import type { Move } from '../move';
import { highestBit, isZero, lowestBit } from './bits';
import { fillingsOf, LANES, type Layout } from './layout';
import { SlotTable, slideAt } from './slot-table';
import type { Route } from './verdict';

const MOST_POSITIONS = 2 ** 16;
const MOST_NUMBERS = 2 ** 26;
/** Twice the most slides that one layer may try. */
const STEPS_END = 2 ** 17;

// An entry has a word for the slots of each axis, rows first. Then come its number, `parent << 12 | slide`, and for
// each axis the slots whose slides gave it a child. Entries start at even offsets, so bit 0 of one can name an axis.
const NUMBER = 2;
const LINK = 3;
const FRUITFUL = 4;
const WORDS = 6;
const NO_LINK = -1;

const NOT_FOUND = -1;

/** The shortest way to clear the hero's way from any of `starts`, or nothing if the board is too large for it. */
type QuickSearch = (layout: Layout, starts: readonly Lot[], maxStates: number) => Route | 'unsolvable' | undefined;

/**
 * The breadth-first search of `search.ts`, for the boards that fit a `SlotTable`. It needs no hash table, since a
 * bit for each number says what it has seen, and it slides only to the table's `stops`.
 *
 * Whether a slide is legal and new is too random to predict, so each layer takes a few flat loops with masks in
 * place of branches. The tables are constants of a closure, which V8 compiles into those loops.
 */
function createQuickSearch(): QuickSearch {
  const table = new SlotTable();
  const { inLane, alike, weights, neighbours, inTheWay, blockers, crossing, overlaps, stops } = table;
  const entries = new Int32Array((MOST_POSITIONS + STEPS_END / 2) * WORDS);
  const seen = new Int32Array(MOST_NUMBERS / 32);
  /** The slides to try in one layer, as pairs of an entry's offset plus an axis, and the slots to slide to. */
  const tries = new Int32Array((MOST_POSITIONS + 1) * 4);
  let triesEnd = 0;
  /** Each of those slides, as a pair of the number that it reaches and its link. */
  const steps = new Int32Array(STEPS_END);

  function putStart(lot: Lot, at: number): void {
    const fillings = fillingsOf(lot);
    entries.fill(0, at, at + WORDS);
    for (let lane = 0; lane < LANES; lane++) {
      if (!inLane[lane]) continue;
      const slot = table.slotOf(lane, fillings[lane]);
      entries[at + (slot >> 5)] |= 1 << slot;
      entries[at + NUMBER] += weights[slot];
    }
    entries[at + LINK] = NO_LINK;
    seen[entries[at + NUMBER] >> 5] |= 1 << entries[at + NUMBER];
  }

  const overlapping = (slots: number, first: number): number =>
    overlaps[first + (slots & 255)] |
    overlaps[first + 256 + ((slots >> 8) & 255)] |
    overlaps[first + 512 + ((slots >> 16) & 255)] |
    overlaps[first + 768 + (slots >>> 24)];

  /** Fills `tries` for a layer, unless an entry in it has nothing in the hero's way. Then it gives that one's offset. */
  function listTries(first: number, end: number, heroRow: number): number {
    const heroSlots = inLane[heroRow];
    let listed = 0;
    for (let at = first; at < end; at += WORDS) {
      const rows = entries[at];
      const cols = entries[at + 1];
      if (!(cols & inTheWay[highestBit(rows & heroSlots) & 31])) return at;
      let rowTargets = stops[0] & ~(rows | overlapping(cols, 1024));
      let colTargets = stops[1] & ~(cols | overlapping(rows, 0));
      const link = entries[at + LINK];
      if (link !== NO_LINK) {
        const parent = link >>> 12;
        const from = (link >> 6) & 63;
        const to = link & 63;
        const isColumn = -(to >> 5);
        const laterSiblings = entries[parent + FRUITFUL - isColumn] & (-2 << to) & ~alike[to];
        const along = laterSiblings | (neighbours[to] & ~neighbours[from] & ~(1 << from));
        const across = crossing[link & 4095] | (entries[parent + FRUITFUL + 1] & ~isColumn);
        const swap = (along ^ across) & isColumn;
        rowTargets &= along ^ swap;
        colTargets &= across ^ swap;
      }
      entries[at + FRUITFUL] = 0;
      entries[at + FRUITFUL + 1] = 0;
      tries[listed] = at;
      tries[listed + 1] = rowTargets;
      listed += 2 - 2 * isZero(rowTargets);
      tries[listed] = at + 1;
      tries[listed + 1] = colTargets;
      listed += 2 - 2 * isZero(colTargets);
    }
    triesEnd = listed;
    return NOT_FOUND;
  }

  /** Fills `steps` from `tries`, and gives their end. A blocked slide gets its parent's number, so it is never new. */
  function listSteps(): number {
    const listed = triesEnd;
    let end = 0;
    let targets = tries[1];
    for (let index = 0; index < listed && end < STEPS_END; end += 2) {
      const own = tries[index];
      const axis = (own & 1) << 5;
      const at = own & -2;
      const to = (axis | lowestBit(targets)) & 63;
      const from = (axis | highestBit(entries[own] & alike[to])) & 63;
      const slide = slideAt(from, to);
      const isLegal = -isZero(blockers[slide] & entries[own ^ 1]);
      steps[end] = entries[at + NUMBER] + ((weights[to] - weights[from]) & isLegal);
      steps[end + 1] = (at << 12) | slide;
      targets &= targets - 1;
      const isDone = -isZero(targets);
      targets |= tries[index + 3] & isDone;
      index += 2 & isDone;
    }
    return end;
  }

  /** Moves the steps to new positions to the front, and gives their end. */
  function keepNew(stepsEnd: number): number {
    let kept = 0;
    for (let index = 0; index < stepsEnd; index += 2) {
      const number = steps[index] & (MOST_NUMBERS - 1);
      const link = steps[index + 1];
      const word = seen[number >> 5];
      seen[number >> 5] = word | (1 << number);
      steps[kept] = number;
      steps[kept + 1] = link;
      kept += (~(word >> number) & 1) << 1;
    }
    return kept;
  }

  /** Appends the positions that the first steps reach, and gives the new end. */
  function addChildren(layerEnd: number, kept: number): number {
    let end = layerEnd;
    for (let index = 0; index < kept; index += 2, end += WORDS) {
      const link = steps[index + 1];
      const parent = link >>> 12;
      const axis = (link >> 5) & 1;
      const change = (1 << link) | (1 << (link >> 6));
      entries[end] = entries[parent] ^ (change & (axis - 1));
      entries[end + 1] = entries[parent + 1] ^ (change & -axis);
      entries[end + NUMBER] = steps[index];
      entries[end + LINK] = link;
      entries[parent + FRUITFUL + axis] |= 1 << link;
    }
    return end;
  }

  function forgetSeen(end: number): void {
    for (let at = 0; at < end; at += WORDS) seen[entries[at + NUMBER] >> 5] = 0;
  }

  function routeTo(last: number, layout: Layout): Route {
    const { lanes, fillings } = table;
    const moves: Move[] = [];
    let at = last;
    for (let link = entries[at + LINK]; link !== NO_LINK; link = entries[at + LINK]) {
      moves.push(layout.moveBetween(lanes[link & 63], fillings[(link >> 6) & 63], fillings[link & 63]));
      at = link >>> 12;
    }
    return { start: at / WORDS, moves: moves.reverse() };
  }

  return (layout, starts, maxStates) => {
    if (!table.load(layout, MOST_NUMBERS)) return undefined;
    for (const [index, lot] of starts.entries()) putStart(lot, index * WORDS);
    const lastEnd = Math.min(maxStates, MOST_POSITIONS) * WORDS;
    let first = 0;
    let end = starts.length * WORDS;
    let clear = NOT_FOUND;
    while (first < end && end < lastEnd) {
      clear = listTries(first, end, layout.heroRow);
      if (clear !== NOT_FOUND) break;
      const stepsEnd = listSteps();
      if (stepsEnd === STEPS_END) break;
      first = end;
      end = addChildren(end, keepNew(stepsEnd));
    }
    forgetSeen(end);
    if (clear !== NOT_FOUND) return routeTo(clear, layout);
    return first === end ? 'unsolvable' : undefined;
  };
}

/** Shared by all calls. Most searches are so short that making tables would be much of their cost. */
let shared: QuickSearch | undefined;

export const quickSearch: QuickSearch = (layout, starts, maxStates) => {
  shared ??= createQuickSearch();
  return shared(layout, starts, maxStates);
};
