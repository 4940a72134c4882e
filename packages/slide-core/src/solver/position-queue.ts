export const NO_PARENT = -1;

const FIRST_CAPACITY = 1024;
const KEPT_CAPACITY = 16_384;
const WORDS = 3;

function hash(rows: number, cols: number): number {
  return Math.imul(rows ^ Math.imul(cols ^ (cols >>> 15), 0x85ebca6b) ^ (rows >>> 13), 0x9e3779b1);
}

/** Distinct positions in the order found. Each is a word for its rows, a word for its columns, and how it was reached. */
export class PositionQueue {
  length = 0;
  private entries = new Int32Array(FIRST_CAPACITY * WORDS);
  /** An open-addressed hash table of indexes plus one, at most half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);

  rows(index: number): number {
    return this.entries[index * WORDS];
  }

  cols(index: number): number {
    return this.entries[index * WORDS + 1];
  }

  /** The word that holds `lane`. */
  word(index: number, lane: number): number {
    return this.entries[index * WORDS + (lane >> 3)];
  }

  parent(index: number): number {
    return this.entries[index * WORDS + 2] >> 4;
  }

  /** The lane of the slide from the parent. */
  lane(index: number): number {
    return this.entries[index * WORDS + 2] & 15;
  }

  /** Appends a position, unless it is here already. */
  add(rows: number, cols: number, parent = NO_PARENT, lane = 0): void {
    const { entries, slots } = this;
    const mask = slots.length - 1;
    let slot = hash(rows, cols) >>> Math.clz32(mask);
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      if (entries[(held - 1) * WORDS] === rows && entries[(held - 1) * WORDS + 1] === cols) return;
      slot = (slot + 1) & mask;
    }
    const at = this.length * WORDS;
    entries[at] = rows;
    entries[at + 1] = cols;
    entries[at + 2] = (parent << 4) | lane;
    slots[slot] = ++this.length;
    if (at + WORDS === entries.length) this.enlarge();
  }

  /** Empties the queue. Small tables stay, which spares the next search from enlarging them again. */
  clear(): void {
    this.length = 0;
    if (this.entries.length > KEPT_CAPACITY * WORDS) {
      this.entries = new Int32Array(KEPT_CAPACITY * WORDS);
      this.slots = new Int32Array(KEPT_CAPACITY * 2);
    } else this.slots.fill(0);
  }

  /** The indexes from a position with no parent down to `index`. */
  pathTo(index: number): number[] {
    const path: number[] = [];
    for (let step = index; step !== NO_PARENT; step = this.parent(step)) path.push(step);
    return path.reverse();
  }

  private enlarge(): void {
    // While the tables are small, rehashing and the outgrown tables cost more than spare room.
    const factor = this.length < 2 ** 20 ? 4 : 2;
    const entries = new Int32Array(this.entries.length * factor);
    entries.set(this.entries);
    const slots = new Int32Array(this.slots.length * factor);
    const mask = slots.length - 1;
    for (let index = 0; index < this.length; index++) {
      let slot = hash(entries[index * WORDS], entries[index * WORDS + 1]) >>> Math.clz32(mask);
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = index + 1;
    }
    this.entries = entries;
    this.slots = slots;
  }
}
