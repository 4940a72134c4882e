import type { Lot } from '../lot';
import type { Move } from '../move';
import { highestBit, lowestBit } from './bits';
import { FIRST_COLUMN, fillingsOf, LANES, type Layout } from './layout';
import { FIRST_COLUMN_SLOT, SlotTable, slideAt } from './slot-table';
import type { Route } from './verdict';

const MOST_POSITIONS = 2 ** 16;
const MOST_NUMBERS = 2 ** 26;

// The words of an entry: the slots of each axis, their number, `parent << 12 | slide`, and for each axis the slots
// whose slides gave it a child.
const ROWS = 0;
const COLS = 1;
const NUMBER = 2;
const LINK = 3;
const FRUITFUL = 4;
const WORDS = 6;
const NO_LINK = -1;

const GAVE_UP = -1;
const EXHAUSTED = -2;

/**
 * The breadth-first search of `search.ts`, for the boards that fit a `SlotTable`. It finds the same positions in
 * the same order. It needs no hash table, since a bit for each number says what it has seen.
 */
class QuickSearch {
  private readonly table = new SlotTable();
  /** With room for the children of the last position. */
  private readonly entries = new Int32Array((MOST_POSITIONS + 2 * FIRST_COLUMN_SLOT) * WORDS);
  private readonly seen = new Int32Array(MOST_NUMBERS / 32);
  private end = 0;

  run(layout: Layout, starts: readonly Lot[], maxStates: number): Route | 'unsolvable' | undefined {
    if (!this.table.load(layout, MOST_NUMBERS)) return undefined;
    this.end = 0;
    for (const lot of starts) this.addStart(lot);
    const clear = this.search(layout.heroRow, Math.min(maxStates, MOST_POSITIONS) * WORDS);
    this.forgetSeen();
    if (clear < 0) return clear === EXHAUSTED ? 'unsolvable' : undefined;
    return this.routeTo(clear, layout);
  }

  private addStart(lot: Lot): void {
    const { table, entries, end } = this;
    const fillings = fillingsOf(lot);
    entries.fill(0, end, end + WORDS);
    for (let lane = 0; lane < LANES; lane++) {
      if (!table.inLane[lane]) continue;
      const slot = table.slotOf(lane, fillings[lane]);
      entries[end + (lane < FIRST_COLUMN ? ROWS : COLS)] |= 1 << slot;
      entries[end + NUMBER] += table.weights[slot];
    }
    entries[end + LINK] = NO_LINK;
    this.seen[entries[end + NUMBER] >> 5] |= 1 << entries[end + NUMBER];
    this.end += WORDS;
  }

  /** Gives the offset of the first entry with nothing in the hero's way. */
  private search(heroRow: number, lastEnd: number): number {
    const { entries, seen } = this;
    const { inLane, alike, weights, neighbours, inTheWay, blockers, crossing } = this.table;
    const heroSlots = inLane[heroRow];
    const rowSlots = inLane.subarray(0, FIRST_COLUMN).reduce((all, slots) => all | slots);
    const colSlots = inLane.subarray(FIRST_COLUMN).reduce((all, slots) => all | slots);
    let { end } = this;
    let at = 0;
    for (; at < end && end <= lastEnd; at += WORDS) {
      const rows = entries[at + ROWS];
      const cols = entries[at + COLS];
      const number = entries[at + NUMBER];
      const link = entries[at + LINK];
      let rowTargets = rowSlots;
      let colTargets = colSlots;
      if (link !== NO_LINK) {
        const parent = link >>> 12;
        const to = link & 63;
        const isColumn = -(to >> 5);
        const laterSiblings = entries[parent + FRUITFUL - isColumn] & (-2 << to) & ~alike[to];
        const from = (link >> 6) & 63;
        const along = laterSiblings | (neighbours[to] & ~neighbours[from] & ~(1 << from));
        const across = crossing[link & 4095] | (entries[parent + FRUITFUL + 1] & ~isColumn);
        rowTargets = (along & ~isColumn) | (across & isColumn);
        colTargets = (along & isColumn) | (across & ~isColumn);
      }

      // The axes have a loop each, since one that served both would be slower.
      let fruitful = 0;
      for (let targets = rowTargets & ~rows; targets; targets &= targets - 1) {
        const to = lowestBit(targets);
        const from = highestBit(rows & alike[to]);
        const slide = slideAt(from, to);
        if (blockers[slide] & cols) continue;
        const next = number + weights[to] - weights[from];
        if ((seen[next >> 5] >> next) & 1) continue;
        seen[next >> 5] |= 1 << next;
        entries[end + ROWS] = rows ^ (1 << from) ^ (1 << to);
        entries[end + COLS] = cols;
        entries[end + NUMBER] = next;
        entries[end + LINK] = (at << 12) | slide;
        end += WORDS;
        fruitful |= 1 << to;
      }
      entries[at + FRUITFUL] = fruitful;

      const way = inTheWay[highestBit(rows & heroSlots)];
      fruitful = 0;
      for (let targets = colTargets & ~cols; targets; targets &= targets - 1) {
        const to = FIRST_COLUMN_SLOT + lowestBit(targets);
        const from = FIRST_COLUMN_SLOT + highestBit(cols & alike[to]);
        const slide = slideAt(from, to);
        if (blockers[slide] & rows) continue;
        const next = number + weights[to] - weights[from];
        if ((seen[next >> 5] >> next) & 1) continue;
        const nextCols = cols ^ (1 << from) ^ (1 << to);
        seen[next >> 5] |= 1 << next;
        entries[end + ROWS] = rows;
        entries[end + COLS] = nextCols;
        entries[end + NUMBER] = next;
        entries[end + LINK] = (at << 12) | slide;
        end += WORDS;
        fruitful |= 1 << to;
        if (!(nextCols & way)) {
          this.end = end;
          return end - WORDS;
        }
      }
      entries[at + FRUITFUL + 1] = fruitful;
    }
    this.end = end;
    return at < end ? GAVE_UP : EXHAUSTED;
  }

  private forgetSeen(): void {
    const { entries, seen, end } = this;
    for (let at = 0; at < end; at += WORDS) seen[entries[at + NUMBER] >> 5] = 0;
  }

  private routeTo(last: number, layout: Layout): Route {
    const { entries } = this;
    const { lanes, fillings } = this.table;
    const moves: Move[] = [];
    let at = last;
    for (let link = entries[at + LINK]; link !== NO_LINK; link = entries[at + LINK]) {
      moves.push(layout.moveBetween(lanes[link & 63], fillings[(link >> 6) & 63], fillings[link & 63]));
      at = link >>> 12;
    }
    return { start: at / WORDS, moves: moves.reverse() };
  }
}

/** Shared by all calls. Most searches are so short that making tables would be much of their cost. */
let shared: QuickSearch | undefined;

/** The shortest way to clear the hero's way from any of `starts`, or nothing if the board is too large for it. */
export function quickSearch(
  layout: Layout,
  starts: readonly Lot[],
  maxStates: number,
): Route | 'unsolvable' | undefined {
  shared ??= new QuickSearch();
  return shared.run(layout, starts, maxStates);
}
