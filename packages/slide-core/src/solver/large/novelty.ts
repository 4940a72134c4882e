import { MAX_SIDE } from '../../lot';
import type { Position } from './traffic';

/** Which starts two vehicles have held at once, in the positions noted so far. */
export class Novelty {
  private readonly pairs: Uint16Array;

  constructor(private readonly count: number) {
    this.pairs = new Uint16Array(count * MAX_SIDE * count);
  }

  /** Whether `vehicle` at `start` makes a new pair with any other vehicle in `position`. */
  isNew(position: Position, vehicle: number, start: number): boolean {
    const { pairs, count } = this;
    const row = (vehicle * MAX_SIDE + start) * count;
    for (let other = 0; other < count; other++) {
      if (other !== vehicle && !((pairs[row + other] >> position[other]) & 1)) return true;
    }
    return false;
  }

  /** Notes a position, and tells whether it has a new pair. */
  note(position: Position): boolean {
    const { pairs, count } = this;
    let hasNewPair = false;
    for (let vehicle = 0; vehicle < count; vehicle++) {
      if (!this.isNew(position, vehicle, position[vehicle])) continue;
      hasNewPair = true;
      const row = (vehicle * MAX_SIDE + position[vehicle]) * count;
      for (let other = 0; other < count; other++) pairs[row + other] |= 1 << position[other];
    }
    return hasNewPair;
  }
}
