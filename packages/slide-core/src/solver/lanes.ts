import { type Lot, MAX_SIZE } from '../lot';
import { shifted, startOf, type Vehicle } from '../vehicle';
import { laneTable, span } from './lane-table';

/** The rows of a board, or its columns. One 32-bit word, four bits a lane, says where all their vehicles stand. */
export class Lanes {
  /** Each lane's first filling in the lane table. */
  readonly firstFilling = [0, 0, 0, 0, 0, 0, 0, 0];
  /** Walls and cells beyond the edge, a byte a lane, for lanes 0 to 3 and 4 to 7. */
  readonly fixedLow: number;
  readonly fixedHigh: number;
  private readonly vehicles: Vehicle[][] = [];

  constructor(
    lot: Lot,
    private readonly axis: Vehicle['axis'],
  ) {
    const { firstFilling } = laneTable();
    const fixed = [0, 0];
    for (let lane = 0; lane < lot.size; lane++) {
      this.vehicles[lane] = this.vehiclesIn(lot, lane);
      this.firstFilling[lane] = firstFilling.get(this.vehicles[lane].map(({ length }) => length).join()) ?? 0;
      fixed[lane >> 2] |= span(lot.size, MAX_SIZE) << (lane * 8);
    }
    for (const cell of lot.walls) {
      const [row, col] = [Math.floor(cell / lot.size), cell % lot.size];
      const [lane, along] = axis === 'horizontal' ? [row, col] : [col, row];
      fixed[lane >> 2] |= 1 << (lane * 8 + along);
    }
    this.fixedLow = fixed[0];
    this.fixedHigh = fixed[1];
  }

  /** The word for `lot`, which must have the same vehicles in the same lanes. */
  pack(lot: Lot): number {
    const { starts } = laneTable();
    let word = 0;
    for (let lane = 0; lane < lot.size; lane++) {
      const parked = this.vehiclesIn(lot, lane);
      const first = this.firstFilling[lane];
      let filling = first;
      while (parked.some((vehicle, order) => startOf(vehicle) !== starts[filling][order])) filling++;
      word |= (filling - first) << (lane * 4);
    }
    return word;
  }

  /** The vehicles of one lane where `word` puts them, from the left or top. */
  unpackLane(word: number, lane: number): Vehicle[] {
    const starts = laneTable().starts[this.filling(word, lane)];
    return this.vehicles[lane].map((vehicle, order) => shifted(vehicle, starts[order] - startOf(vehicle)));
  }

  unpack(word: number): Vehicle[] {
    return this.vehicles.flatMap((_, lane) => this.unpackLane(word, lane));
  }

  filling(word: number, lane: number): number {
    return this.firstFilling[lane] + ((word >>> (lane * 4)) & 15);
  }

  private vehiclesIn(lot: Lot, lane: number): Vehicle[] {
    return lot.vehicles
      .filter(({ axis, row, col }) => axis === this.axis && (axis === 'horizontal' ? row : col) === lane)
      .sort((a, b) => startOf(a) - startOf(b));
  }
}

/** The lane in which two words, one slide apart, differ. */
export const changedLane = (before: number, after: number): number => (31 - Math.clz32(before ^ after)) >> 2;
