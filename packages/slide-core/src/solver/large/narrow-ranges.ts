import { MAX_SIDE } from '../../lot';
import { highestBit, lowestBit, span } from '../bits';
import type { Traffic } from './traffic';

/**
 * Narrows each vehicle's range to the starts that it may really reach, judging the vehicles two at a time.
 *
 * It gathers every pair of starts that two vehicles may hold at once, a cell's step at a time, until no step adds
 * one. The pairs include all that real play reaches. So if the hero's range then ends short of the exit, the board
 * is unsolvable, however many positions it has. Most unsolvable boards are found out so, in milliseconds.
 */
export function narrowRanges(traffic: Traffic): void {
  const { count, position, lengths, lanes, strides, lowest, highest } = traffic;
  // At `rowOf(vehicle, start) + other`: a bit for each start of `other` that goes with that one.
  const pairs = new Uint16Array(count * MAX_SIDE * count);
  const rowOf = (vehicle: number, start: number): number => (vehicle * MAX_SIDE + start) * count;
  const reached = Uint16Array.from(position, (start) => 1 << start);
  for (let vehicle = 0; vehicle < count; vehicle++) pairs.set(reached, rowOf(vehicle, position[vehicle]));
  const beside = new Uint16Array(count);

  /** The starts at which `other` covers the cell at `along` in the lane of `vehicle`. */
  function startsCovering(other: number, vehicle: number, along: number): number {
    const isParallel = strides[other] === strides[vehicle];
    if (lanes[other] !== (isParallel ? lanes[vehicle] : along)) return 0;
    const cell = isParallel ? along : lanes[vehicle];
    return span(Math.max(0, cell - lengths[other] + 1), cell + 1);
  }

  /** Adds the pairs that a step of one cell makes, and tells whether any is new. */
  function step(vehicle: number, from: number, to: number): boolean {
    if (to < lowest[vehicle] || to > highest[vehicle]) return false;
    const entered = to < from ? to : from + lengths[vehicle];
    const row = rowOf(vehicle, from);
    beside.set(pairs.subarray(row, row + count));
    for (let blocker = 0; blocker < count; blocker++) {
      const covering = beside[blocker] & startsCovering(blocker, vehicle, entered);
      if (!covering) continue;
      const aside = beside[blocker] & ~covering;
      if (!aside) return false;
      for (let other = 0; other < count; other++) {
        let allowed = 0;
        for (let left = aside; left; left &= left - 1) allowed |= pairs[rowOf(blocker, lowestBit(left)) + other];
        beside[other] &= allowed;
      }
    }
    if (beside.includes(0)) return false;
    beside[vehicle] = 1 << to;
    reached[vehicle] |= 1 << to;
    let isNew = false;
    for (let other = 0; other < count; other++) {
      const at = rowOf(vehicle, to) + other;
      for (let added = beside[other] & ~pairs[at]; added; added &= added - 1) {
        pairs[rowOf(other, lowestBit(added)) + vehicle] |= 1 << to;
        isNew = true;
      }
      pairs[at] |= beside[other];
    }
    return isNew;
  }

  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (let vehicle = 0; vehicle < count; vehicle++) {
      for (let from = lowestBit(reached[vehicle]); reached[vehicle] >> from; from++) {
        if (step(vehicle, from, from - 1)) hasGrown = true;
        if (step(vehicle, from, from + 1)) hasGrown = true;
      }
    }
  }
  lowest.set(reached.map(lowestBit));
  highest.set(reached.map(highestBit));
}
