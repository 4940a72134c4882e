import { span } from './bits';

/** The longest lane that the table holds. */
export const MAX_SIZE = 8;

/**
 * A lane is a row or a column with the vehicles that slide along it, and a filling is one way to park them.
 * Eight cells have only 128 fillings, so one table serves every board: a smaller board blocks the cells it lacks.
 *
 * Vehicles never pass each other, so a lane keeps its list of lengths. The fillings of one list stand together,
 * and there are at most 15, so four bits say which of them a lane is in.
 */
export interface LaneTable {
  /** The filling with these joints: bit `n` is set when one vehicle covers cells `n` and `n + 1`. */
  readonly byJoints: Uint8Array;
  /** For each filling, the first with the same list of lengths. */
  readonly firstAlike: Uint8Array;
  /** Where each vehicle of a filling starts. */
  readonly starts: readonly (readonly number[])[];
  /** The cells that a filling covers, a bit each. */
  readonly covered: Uint8Array;
  /** Cells 0 to 3 and 4 to 7 of `covered`, a byte each: what the lanes that cross this one see of it. */
  readonly acrossLow: Int32Array;
  readonly acrossHigh: Int32Array;
  /** At `filling << 8 | blockedCells`: a bit for each filling one slide away, counted from the lane's first. */
  readonly slides: Uint16Array;
}

const FILLINGS = 2 ** (MAX_SIZE - 1);

export const jointsOf = (start: number, length: number): number => span(start, start + length - 1);

const bitsToBytes = (bits: number): number => Math.imul(bits, 0x00204081) & 0x01010101;

function lengthLists(room: number): number[][] {
  const lists: number[][] = [[]];
  for (let length = 2; length <= room; length++) {
    for (const rest of lengthLists(room - length)) lists.push([length, ...rest]);
  }
  return lists;
}

function parkings(lengths: readonly number[], from: number): number[][] {
  if (!lengths.length) return [[]];
  const found: number[][] = [];
  for (let start = from; start + lengths[0] <= MAX_SIZE; start++) {
    for (const rest of parkings(lengths.slice(1), start + lengths[0])) found.push([start, ...rest]);
  }
  return found;
}

/** The cells that one slide between two fillings sweeps, or 0 if one slide does not join them. */
function sweptCells(lengths: readonly number[], from: readonly number[], to: readonly number[]): number {
  const moved = [...lengths.keys()].filter((vehicle) => from[vehicle] !== to[vehicle]);
  if (moved.length !== 1) return 0;
  const [vehicle] = moved;
  return span(Math.min(from[vehicle], to[vehicle]), Math.max(from[vehicle], to[vehicle]) + lengths[vehicle]);
}

function buildLaneTable(): LaneTable {
  const byJoints = new Uint8Array(FILLINGS);
  const firstAlike = new Uint8Array(FILLINGS);
  const starts: number[][] = [];
  const covered = new Uint8Array(FILLINGS);
  const slides = new Uint16Array(FILLINGS << 8);
  for (const lengths of lengthLists(MAX_SIZE)) {
    firstAlike.fill(starts.length, starts.length);
    const fillings = parkings(lengths, 0);
    for (const from of fillings) {
      const filling = starts.push(from) - 1;
      for (const [vehicle, start] of from.entries()) covered[filling] |= span(start, start + lengths[vehicle]);
      byJoints[from.reduce((joints, start, vehicle) => joints | jointsOf(start, lengths[vehicle]), 0)] = filling;
      for (const [target, to] of fillings.entries()) {
        const swept = sweptCells(lengths, from, to);
        if (!swept) continue;
        for (let blocked = 0; blocked < 256; blocked++) {
          if (!(blocked & swept)) slides[(filling << 8) | blocked] |= 1 << target;
        }
      }
    }
  }
  const acrossLow = Int32Array.from(covered, (cells) => bitsToBytes(cells & 15));
  const acrossHigh = Int32Array.from(covered, (cells) => bitsToBytes(cells >> 4));
  return { byJoints, firstAlike, starts, covered, acrossLow, acrossHigh, slides };
}

let table: LaneTable | undefined;

/** Built on first use, so that importing the rules costs nothing. */
export function laneTable(): LaneTable {
  table ??= buildLaneTable();
  return table;
}
