import type { LaneBoard } from './lane-board';
import { bitsToBytes, cellsOf, FIRST_COLUMN, fillings, LANE_CELLS, LANES, lowestBit } from './lanes';

// The words of a position. The first two say which filling each row and each column is in, four bits a lane.
const ROWS = 0;
const COLS = 1;
/** Four words with a byte a lane: its cells that a wall, the edge or a vehicle across it takes. */
const BLOCKED = 2;
/** The parent's index, and in the low four bits the lane of the slide from it. */
const ORIGIN = 6;
const DEPTH = 7;
const WORDS = 8;

const NO_PARENT = -1;
const FIRST_CAPACITY = 2048;
/** A position has at most 14 slides in each lane. */
const MOST_SLIDES = 14 * LANES;

const hash = (rows: number, cols: number): number =>
  Math.imul(rows ^ Math.imul(cols ^ (cols >>> 15), 0x85ebca6b) ^ (rows >>> 13), 0x9e3779b1);

/**
 * A board's cluster: all the positions that slides can reach from it. One object serves many thousands of small
 * searches in a row, so it allocates nothing and clears nothing between them. Each search replaces the last.
 */
export class Cluster {
  /** How many positions it holds. After `measure` the wins come first, and the furthest from a win is last. */
  size = 0;
  /** The positions that all its searches have visited, as a measure of work that is the same on every machine. */
  work = 0;

  private board!: LaneBoard;
  private readonly table = fillings();
  private readonly first = new Int32Array(LANES);
  /** The lanes that hold a vehicle, a bit each. */
  private usedLanes = 0;
  private positions = new Int32Array(FIRST_CAPACITY * WORDS);
  /** An open-addressed hash table of `base` plus an index. Raising `base` empties it. */
  private slots = new Int32Array(FIRST_CAPACITY * 4);
  private base = 1;

  get capacity(): number {
    return this.positions.length / WORDS;
  }

  /** The slides from a win to the furthest position. */
  get mostMoves(): number {
    return this.movesAt(this.size - 1);
  }

  /** Finds the positions. It gives up, with `false`, at more than `limit` plus `limitAMove` for each move of depth. */
  explore(board: LaneBoard, limit: number, limitAMove = 0): boolean {
    this.start(board);
    return this.search(this.usedLanes, limit, limitAMove);
  }

  /** Before `measure`: no position is further than this from a win, as all can go by way of the start. -1 with no win. */
  boundOnMoves(): number {
    for (let index = 0; index < this.size; index++) {
      if (this.isWon(index)) return this.movesAt(index) + this.movesAt(this.size - 1);
    }
    return -1;
  }

  /** Orders the explored positions by their distance from a win. With no win it leaves none. */
  measure(): void {
    const { positions, size } = this;
    this.empty();
    for (let index = 0; index < size; index++) {
      if (!this.isWon(index)) continue;
      for (let word = 0; word < ORIGIN; word++) positions[this.size * WORDS + word] = positions[index * WORDS + word];
      this.addRoot();
    }
    // Every slide can be undone, so a search outwards from all the wins at once meets the furthest position last.
    // Only a slide of the hero leads from a win to anything but another win.
    this.search(1 << this.board.heroRow, size, 0);
  }

  movesAt(index: number): number {
    return this.positions[index * WORDS + DEPTH];
  }

  /** After `measure`: the index of the first position that is at least `moves` from a win, or else `size`. */
  firstAt(moves: number): number {
    let index = 0;
    while (index < this.size && this.movesAt(index) < moves) index++;
    return index;
  }

  boardAt(index: number): LaneBoard {
    const { rows, cols, heroRow, walls } = this.board;
    const joints: number[] = [];
    for (let lane = 0; lane < LANES; lane++) joints.push(this.table.joints[this.fillingAt(index, lane)]);
    return { rows, cols, heroRow, joints, walls };
  }

  /** The index of a position of this cluster. */
  indexOf({ joints }: LaneBoard): number {
    const words = [0, 0];
    for (let lane = 0; lane < LANES; lane++) {
      words[lane >> 3] |= (this.table.byJoints[joints[lane]] - this.first[lane]) << (lane << 2);
    }
    return this.slots[this.slotOf(words[ROWS], words[COLS])] - this.base;
  }

  private isWon(index: number): boolean {
    return this.table.covered[this.fillingAt(index, this.board.heroRow)] >> (this.board.cols - 1) !== 0;
  }

  /** Shifts count modulo 32, so columns need no offset. */
  private fillingAt(index: number, lane: number): number {
    return this.first[lane] + ((this.positions[index * WORDS + (lane >> 3)] >>> (lane << 2)) & 15);
  }

  private empty(): void {
    this.base += this.size;
    this.size = 0;
    if (this.base < 2 ** 29) return;
    this.slots.fill(0);
    this.base = 1;
  }

  private start(board: LaneBoard): void {
    const { byJoints, firstAlike, covered } = this.table;
    const { positions, first } = this;
    this.empty();
    this.board = board;
    this.usedLanes = 0;
    positions[ROWS] = positions[COLS] = 0;
    positions[BLOCKED] = positions[BLOCKED + 1] = Math.imul((255 << board.cols) & 255, 0x01010101);
    positions[BLOCKED + 2] = positions[BLOCKED + 3] = Math.imul((255 << board.rows) & 255, 0x01010101);
    for (let lane = 0; lane < LANES; lane++) {
      const filling = byJoints[board.joints[lane]];
      first[lane] = firstAlike[filling];
      if (!filling) continue;
      this.usedLanes |= 1 << lane;
      positions[lane >> 3] |= (filling - first[lane]) << (lane << 2);
      this.toggle(0, lane, covered[filling]);
    }
    for (const cell of board.walls) {
      const [row, col] = [Math.floor(cell / board.cols), cell % board.cols];
      this.toggle(0, row, 1 << col);
      this.toggle(0, FIRST_COLUMN + col, 1 << row);
    }
    this.addRoot();
  }

  /** Takes or frees some cells of a lane, as the lanes across it see them. */
  private toggle(at: number, lane: number, cells: number): void {
    const across = at + BLOCKED + (lane < FIRST_COLUMN ? 2 : 0);
    this.positions[across] ^= bitsToBytes(cells) << (lane % LANE_CELLS);
    this.positions[across + 1] ^= bitsToBytes(cells >> 4) << (lane % LANE_CELLS);
  }

  /** Takes in the position that has been written after the last one, as a start of the search. */
  private addRoot(): void {
    const { positions } = this;
    const at = this.size * WORDS;
    positions[at + ORIGIN] = NO_PARENT << 4;
    positions[at + DEPTH] = 0;
    this.slots[this.slotOf(positions[at + ROWS], positions[at + COLS])] = this.base + this.size++;
  }

  /** The slot that holds a position, or the free one where it belongs. */
  private slotOf(rows: number, cols: number): number {
    const { positions, slots, base } = this;
    const mask = slots.length - 1;
    let slot = hash(rows, cols) >>> Math.clz32(mask);
    for (let held = slots[slot] - base; held >= 0; held = slots[slot] - base) {
      if (positions[held * WORDS + ROWS] === rows && positions[held * WORDS + COLS] === cols) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private enlarge(): void {
    const positions = new Int32Array(this.positions.length * 2);
    positions.set(this.positions);
    this.positions = positions;
    this.slots = new Int32Array(this.slots.length * 2);
    for (let index = 0; index < this.size; index++) {
      this.slots[this.slotOf(positions[index * WORDS + ROWS], positions[index * WORDS + COLS])] = this.base + index;
    }
  }

  /**
   * Breadth first, lane by lane. A slide that could as well have come before the last one is worth trying only if
   * it gave the parent a later child: otherwise the search has its end already, by way of an earlier one. That
   * leaves the lanes of those children, the last slide's own lane, and slides across the cells that it freed.
   */
  private search(rootLanes: number, limit: number, limitAMove: number): boolean {
    const { covered, slides } = this.table;
    const { first, usedLanes, base } = this;
    let index = 0;
    for (; index < this.size; index++) {
      if ((this.size + MOST_SLIDES) * WORDS > this.positions.length) this.enlarge();
      const { positions, slots } = this;
      const at = index * WORDS;
      const depth = positions[at + DEPTH];
      let size = this.size;
      if (size > limit + limitAMove * depth) break;
      const rows = positions[at + ROWS];
      const cols = positions[at + COLS];
      const parent = positions[at + ORIGIN] >> 4;
      const lastLane = positions[at + ORIGIN] & 15;

      let openLanes = rootLanes;
      let crossingLanes = 0;
      let seenInLastLane = 0;
      if (parent !== NO_PARENT) {
        openLanes = 1 << lastLane;
        for (let next = index + 1; next < size && positions[next * WORDS + ORIGIN] >> 4 === parent; next++) {
          openLanes |= 1 << (positions[next * WORDS + ORIGIN] & 15);
        }
        const before = this.fillingAt(parent, lastLane);
        const after = covered[this.fillingAt(index, lastLane)];
        const changed = covered[before] ^ after;
        const freed = cellsOf(0, 32 - Math.clz32(changed)) & -(changed & -changed) & ~after;
        crossingLanes = (freed << (~lastLane & FIRST_COLUMN)) & usedLanes;
        const blocked = (positions[at + BLOCKED + (lastLane >> 2)] >>> (lastLane << 3)) & 255;
        seenInLastLane = slides[(before << 8) | blocked] | (1 << (before - first[lastLane]));
      }

      for (let lanes = openLanes | crossingLanes; lanes; lanes &= lanes - 1) {
        const lane = lowestBit(lanes);
        // All ones for a column: masks in place of branches, which here are too random to predict.
        const isColumn = -(lane >> 3);
        const now = (positions[at + (lane >> 3)] >>> (lane << 2)) & 15;
        const filling = first[lane] + now;
        const entry = (filling << 8) | ((positions[at + BLOCKED + (lane >> 2)] >>> (lane << 3)) & 255);
        const missingFreed = slides[entry | (1 << (lastLane & 7))] & (((openLanes >> lane) & 1) - 1);
        const seen = seenInLastLane & -(((1 << lastLane) >> lane) & 1);
        for (let targets = slides[entry] & ~missingFreed & ~seen; targets; targets &= targets - 1) {
          const target = lowestBit(targets);
          const change = (now ^ target) << (lane << 2);
          const nextRows = rows ^ (change & ~isColumn);
          const nextCols = cols ^ (change & isColumn);
          const slot = this.slotOf(nextRows, nextCols);
          if (slots[slot] >= base) continue;
          const to = size * WORDS;
          slots[slot] = base + size++;
          const cells = covered[filling] ^ covered[first[lane] + target];
          const low = bitsToBytes(cells) << (lane & 7);
          const high = bitsToBytes(cells >> 4) << (lane & 7);
          positions[to + ROWS] = nextRows;
          positions[to + COLS] = nextCols;
          positions[to + BLOCKED] = positions[at + BLOCKED] ^ (low & isColumn);
          positions[to + BLOCKED + 1] = positions[at + BLOCKED + 1] ^ (high & isColumn);
          positions[to + BLOCKED + 2] = positions[at + BLOCKED + 2] ^ (low & ~isColumn);
          positions[to + BLOCKED + 3] = positions[at + BLOCKED + 3] ^ (high & ~isColumn);
          positions[to + ORIGIN] = (index << 4) | lane;
          positions[to + DEPTH] = depth + 1;
        }
      }
      this.size = size;
    }
    this.work += index;
    return index === this.size;
  }
}

/** Larger tables are let go after use, so that one loose board does not hold its memory for good. */
const MOST_KEPT = 100_000;

let kept: Cluster | undefined;

/** Lends a cluster for the length of a call. Most searches are so short that making tables is much of their cost. */
export function withCluster<T>(use: (cluster: Cluster) => T): T {
  const cluster = kept ?? new Cluster();
  kept = undefined;
  const result = use(cluster);
  if (cluster.capacity <= MOST_KEPT) kept = cluster;
  return result;
}
