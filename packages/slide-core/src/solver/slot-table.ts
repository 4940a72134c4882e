import { highestBit, lowestBit, span } from './bits';
import { laneTable, MAX_SIZE } from './lane-table';
import { FIRST_COLUMN, LANES, type Layout } from './layout';
import { isWorthStopping } from './worth-stopping';

/** Slots 0 to 31 are fillings of rows, and 32 to 63 of columns. Shifts count modulo 32, so `1 << slot` suits both. */
const FIRST_COLUMN_SLOT = 32;
const SLOTS = 64;

/** The index of the slide from one slot to another. */
export const slideAt = (from: number, to: number): number => (from << 6) | to;

/**
 * A board whose rows have at most 32 fillings in all, and its columns too, as nearly every 6×6 board has. Each
 * filling gets a slot, so that a position, or any set of slides, is a word of bits for each axis.
 */
export class SlotTable {
  readonly lanes = new Uint8Array(SLOTS);
  readonly fillings = new Uint8Array(SLOTS);
  /** By lane, its slots. */
  readonly inLane = new Int32Array(LANES);
  /** By slot, the slots of its lane. */
  readonly alike = new Int32Array(SLOTS);
  /** The weights of a position's slots add up to a number that no other position has. */
  readonly weights = new Int32Array(SLOTS);
  /** By slot, the slots that one slide reaches on an empty board. */
  readonly neighbours = new Int32Array(SLOTS);
  /** By slot of the hero's row, the slots of the columns that stand in the hero's way. */
  readonly inTheWay = new Int32Array(SLOTS);
  /** By slide, the slots of the other axis that block it. Two slots that no slide joins have them all. */
  readonly blockers = new Int32Array(SLOTS * SLOTS);
  /** By slide, all slots of the lanes across the cells that it leaves or passes. */
  readonly crossing = new Int32Array(SLOTS * SLOTS);
  /** At `byte << 8 | bits`, the slots of the other axis that overlap any of those in that byte of a position. */
  readonly overlaps = new Int32Array((SLOTS / 8) << 8);
  /** By axis, the slots that are worth sliding to. */
  readonly stops = new Int32Array(2);
  /** At `lane * MAX_SIZE + cell`, the slots of the other axis that cover that cell. */
  private readonly covering = new Int32Array(LANES * MAX_SIZE);

  /** Takes on a board, unless it has too many fillings, or its positions' numbers could reach `mostNumbers`. */
  load(layout: Layout, mostNumbers: number): boolean {
    if (!this.assignSlots(layout, mostNumbers)) return false;
    this.stops.fill(0);
    for (let lane = 0; lane < LANES; lane++) {
      const firstSlot = lane < FIRST_COLUMN ? 0 : FIRST_COLUMN_SLOT;
      for (let left = this.inLane[lane]; left; left &= left - 1) this.joinSlot(layout, firstSlot + lowestBit(left));
    }
    return true;
  }

  /** The slot of a lane's filling. */
  slotOf(lane: number, filling: number): number {
    const first = (lane < FIRST_COLUMN ? 0 : FIRST_COLUMN_SLOT) + lowestBit(this.inLane[lane]);
    return this.fillings.indexOf(filling, first);
  }

  private assignSlots(layout: Layout, mostNumbers: number): boolean {
    const { covered, firstAlike } = laneTable();
    this.inLane.fill(0);
    this.covering.fill(0);
    let [slot, numbers] = [0, 1];
    for (let lane = 0; lane < LANES; lane++) {
      if (lane === FIRST_COLUMN) slot = FIRST_COLUMN_SLOT;
      const first = layout.firstFilling[lane];
      if (!covered[first]) continue;
      const firstSlot = slot;
      const across = ~lane & FIRST_COLUMN;
      for (let filling = first; filling < firstAlike.length && firstAlike[filling] === first; filling++) {
        if (covered[filling] & layout.fixedIn(lane)) continue;
        if (slot === (lane < FIRST_COLUMN ? FIRST_COLUMN_SLOT : SLOTS)) return false;
        this.lanes[slot] = lane;
        this.fillings[slot] = filling;
        this.weights[slot] = (slot - firstSlot) * numbers;
        this.inLane[lane] |= 1 << slot;
        for (let cells = covered[filling]; cells; cells &= cells - 1) {
          this.covering[(across + lowestBit(cells)) * MAX_SIZE + (lane % MAX_SIZE)] |= 1 << slot;
        }
        slot++;
      }
      numbers *= slot - firstSlot;
      if (numbers > mostNumbers) return false;
    }
    return true;
  }

  private joinSlot(layout: Layout, from: number): void {
    const { covered, slides } = laneTable();
    const { fillings, inLane } = this;
    const lane = this.lanes[from];
    const before = covered[fillings[from]];
    const reached = slides[(fillings[from] << 8) | layout.fixedIn(lane)];
    this.addOverlaps(from, this.coveringAny(lane, before));
    if (this.isStop(layout, from)) this.stops[from >> 5] |= 1 << from;
    this.alike[from] = inLane[lane];
    this.neighbours[from] = 0;
    if (lane === layout.heroRow) this.inTheWay[from] = this.coveringAny(lane, span(highestBit(before) + 1, MAX_SIZE));
    for (let left = inLane[lane]; left; left &= left - 1) {
      const to = (from & FIRST_COLUMN_SLOT) + lowestBit(left);
      const slide = slideAt(from, to);
      this.blockers[slide] = -1;
      if (!((reached >> (fillings[to] - layout.firstFilling[lane])) & 1)) continue;
      const after = covered[fillings[to]];
      const swept = span(lowestBit(before ^ after), highestBit(before ^ after) + 1);
      let crossing = 0;
      for (let track = swept & ~after; track; track &= track - 1) {
        crossing |= inLane[(~lane & FIRST_COLUMN) + lowestBit(track)];
      }
      this.neighbours[from] |= 1 << to;
      this.blockers[slide] = this.coveringAny(lane, swept);
      this.crossing[slide] = crossing;
    }
  }

  /** Only a vehicle that is alone in its lane has cells that are plainly its own. */
  private isStop(layout: Layout, slot: number): boolean {
    const { covered, starts } = laneTable();
    const lane = this.lanes[slot];
    const filling = this.fillings[slot];
    if (starts[filling].length > 1) return true;
    let own = span(0, MAX_SIZE) & ~layout.fixedIn(lane);
    for (let cell = 0; cell < MAX_SIZE; cell++) if (this.covering[lane * MAX_SIZE + cell]) own &= ~(1 << cell);
    return isWorthStopping(lowestBit(covered[filling]), highestBit(covered[filling]), own);
  }

  /** Slots come in rising order, so the sets of the lower ones in the same byte are ready. */
  private addOverlaps(slot: number, overlapping: number): void {
    const { overlaps } = this;
    const first = (slot >> 3) << 8;
    const bit = 1 << (slot & 7);
    for (let at = first; at < first + bit; at++) overlaps[at + bit] = overlaps[at] | overlapping;
  }

  private coveringAny(lane: number, cells: number): number {
    let slots = 0;
    for (let left = cells; left; left &= left - 1) slots |= this.covering[lane * MAX_SIZE + lowestBit(left)];
    return slots;
  }
}
