import type { Lot } from '../../lot';
import type { Path, Position, Slide, Traffic } from './traffic';

const ROOT = -1;

const FIRST_CAPACITY = 256;
const MAX_WORDS = 2 ** 27;

// The words of an entry. The packed position comes last.
const PARENT = 0;
const COST = 1;
const KEY = 2;

/** `maxStates`, or fewer if that many positions of this board would take more than half a gigabyte. */
export const limitFor = ({ vehicles }: Lot, maxStates: number): number =>
  Math.min(maxStates, Math.floor(MAX_WORDS / (KEY + Math.ceil(vehicles.length / 8))));

/** Distinct positions of a board, numbered as found, each with the cheapest known way to it. */
export class PositionTree {
  length = 0;
  /** For each vehicle, the word of the key that holds its start, and the bits in that word. */
  private readonly words: Int32Array;
  private readonly shifts: Int32Array;
  private readonly masks: Int32Array;
  private readonly width: number;
  private readonly key: Int32Array;
  private readonly unpacked: Position;
  private entries: Int32Array;
  /** An open-addressed hash table of nodes plus one, at most half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);

  constructor(readonly traffic: Traffic) {
    const { count, lowest, highest } = traffic;
    this.words = new Int32Array(count);
    this.shifts = new Int32Array(count);
    this.masks = new Int32Array(count);
    let [word, shift] = [0, 0];
    for (let vehicle = 0; vehicle < count; vehicle++) {
      const bits = 32 - Math.clz32(highest[vehicle] - lowest[vehicle]);
      if (shift + bits > 32) [word, shift] = [word + 1, 0];
      this.words[vehicle] = word;
      this.shifts[vehicle] = shift;
      this.masks[vehicle] = (1 << bits) - 1;
      shift += bits;
    }
    this.key = new Int32Array(word + 1);
    this.width = KEY + word + 1;
    this.unpacked = new Int8Array(count);
    this.entries = new Int32Array(FIRST_CAPACITY * this.width);
  }

  cost(node: number): number {
    return this.entries[node * this.width + COST];
  }

  /** Adds a position that a search starts from. The result is as for `addChild`. */
  addRoot(position: Position, cost = 0): number {
    const { key, words, shifts, traffic } = this;
    key.fill(0);
    for (const [vehicle, start] of position.entries()) {
      key[words[vehicle]] |= (start - traffic.lowest[vehicle]) << shifts[vehicle];
    }
    return this.add(ROOT, cost);
  }

  /** Adds the position one slide from `parent`. Gives its node if it is new or now cheaper, and otherwise -1. */
  addChild(parent: number, vehicle: number, by: number, cost: number): number {
    const { key, entries } = this;
    const at = parent * this.width + KEY;
    for (let word = 0; word < key.length; word++) key[word] = entries[at + word];
    key[this.words[vehicle]] += by << this.shifts[vehicle];
    return this.add(parent, cost);
  }

  /** Puts a node's position on the board. */
  show(node: number): void {
    this.traffic.show(this.unpack(node));
  }

  /** The root that a node comes from, and the slides from there. */
  pathTo(node: number): Path {
    const slides: Slide[] = [];
    let after = this.unpack(node).slice();
    for (let step = this.parent(node); step !== ROOT; step = this.parent(step)) {
      const before = this.unpack(step).slice();
      const vehicle = before.findIndex((start, each) => start !== after[each]);
      slides.push({ vehicle, to: after[vehicle] });
      after = before;
    }
    return { from: after, slides: slides.reverse() };
  }

  private parent(node: number): number {
    return this.entries[node * this.width + PARENT];
  }

  private unpack(node: number): Position {
    const { entries, words, shifts, masks, unpacked } = this;
    const { lowest } = this.traffic;
    const at = node * this.width + KEY;
    for (let vehicle = 0; vehicle < unpacked.length; vehicle++) {
      unpacked[vehicle] = lowest[vehicle] + ((entries[at + words[vehicle]] >>> shifts[vehicle]) & masks[vehicle]);
    }
    return unpacked;
  }

  /** The slot that holds the key at `from` in `source`, or else the empty one where it belongs. */
  private slotOf(source: Int32Array, from: number): number {
    const { entries, slots, width } = this;
    const size = width - KEY;
    let hash = 0;
    for (let word = 0; word < size; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ source[from + word], 0x9e3779b1);
    const mask = slots.length - 1;
    let slot = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> Math.clz32(mask);
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const at = (slots[slot] - 1) * width + KEY;
      let word = 0;
      while (word < size && entries[at + word] === source[from + word]) word++;
      if (word === size) break;
    }
    return slot;
  }

  private add(parent: number, cost: number): number {
    const { entries, slots, width, key } = this;
    const slot = this.slotOf(key, 0);
    const isNew = slots[slot] === 0;
    if (isNew) slots[slot] = ++this.length;
    const node = slots[slot] - 1;
    const at = node * width;
    if (!isNew && entries[at + COST] <= cost) return -1;
    entries[at + PARENT] = parent;
    entries[at + COST] = cost;
    for (let word = 0; word < key.length; word++) entries[at + KEY + word] = key[word];
    if (this.length * width === entries.length) this.enlarge();
    return node;
  }

  private enlarge(): void {
    const entries = new Int32Array(this.entries.length * 2);
    entries.set(this.entries);
    this.entries = entries;
    this.slots = new Int32Array(this.slots.length * 2);
    for (let node = 0; node < this.length; node++) this.slots[this.slotOf(entries, node * this.width + KEY)] = node + 1;
  }
}
