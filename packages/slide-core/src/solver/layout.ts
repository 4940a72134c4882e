import { heroOf, type Lot } from '../lot';
import type { Move } from '../move';
import { shifted, startOf, type Vehicle } from '../vehicle';
import { span } from './bits';
import { jointsOf, laneTable, MAX_SIZE } from './lane-table';
import type { PositionQueue } from './position-queue';

/** Rows are lanes 0 to 7, and columns lanes 8 to 15. */
export const FIRST_COLUMN = MAX_SIZE;
export const LANES = 2 * MAX_SIZE;

/** A lane's four bits in its word. Shifts count modulo 32, so columns need no offset. */
export const nibble = (word: number, lane: number): number => (word >>> (lane << 2)) & 15;

const laneOf = ({ axis, row, col }: Vehicle): number => (axis === 'horizontal' ? row : FIRST_COLUMN + col);

export function fillingsOf(lot: Lot): Uint8Array {
  const { byJoints } = laneTable();
  const joints = new Uint8Array(LANES);
  for (const vehicle of lot.vehicles) joints[laneOf(vehicle)] |= jointsOf(startOf(vehicle), vehicle.length);
  return joints.map((bits) => byJoints[bits]);
}

/**
 * What no slide changes on a board. It packs a position into two 32-bit words, one for the rows and one for the
 * columns, with four bits a lane, and unpacks it again.
 */
export class Layout {
  readonly heroRow: number;
  /** Each lane's first filling in the lane table. */
  readonly firstFilling: Uint8Array;
  /** Walls and cells beyond the edge: a byte a lane, four lanes a word. */
  readonly fixed = new Int32Array(LANES / 4);
  private readonly ownFillings: Uint8Array;

  constructor(readonly lot: Lot) {
    const { firstAlike } = laneTable();
    this.heroRow = heroOf(lot).row;
    this.ownFillings = fillingsOf(lot);
    this.firstFilling = this.ownFillings.map((filling) => firstAlike[filling]);
    for (let lane = 0; lane < LANES; lane++)
      this.block(lane, span(lane < FIRST_COLUMN ? lot.cols : lot.rows, MAX_SIZE));
    for (const cell of lot.walls) {
      const [row, col] = [Math.floor(cell / lot.cols), cell % lot.cols];
      this.block(row, 1 << col);
      this.block(FIRST_COLUMN + col, 1 << row);
    }
  }

  /** Makes `lot`, which has the same vehicles in the same lanes, a starting point of a search. */
  addStart(queue: PositionQueue, lot: Lot): void {
    const fillings = fillingsOf(lot);
    const words = [0, 0];
    for (let lane = 0; lane < LANES; lane++) {
      words[lane >> 3] |= (fillings[lane] - this.firstFilling[lane]) << (lane << 2);
    }
    queue.add(words[0], words[1]);
  }

  fillingAt(queue: PositionQueue, index: number, lane: number): number {
    return this.firstFilling[lane] + nibble(queue.word(index, lane), lane);
  }

  lotAt(queue: PositionQueue, index: number): Lot {
    const vehicles: Vehicle[] = [];
    for (let lane = 0; lane < LANES; lane++) {
      for (const [order, start] of laneTable().starts[this.fillingAt(queue, index, lane)].entries()) {
        const vehicle = this.vehicleIn(lane, order);
        vehicles.push(shifted(vehicle, start - startOf(vehicle)));
      }
    }
    return { ...this.lot, vehicles };
  }

  /** The slide that leads to a position from its parent. */
  moveTo(queue: PositionQueue, index: number): Move {
    const lane = queue.lane(index);
    return this.moveBetween(lane, this.fillingAt(queue, queue.parent(index), lane), this.fillingAt(queue, index, lane));
  }

  /** The slide that takes a lane from one filling to another. */
  moveBetween(lane: number, from: number, to: number): Move {
    const { starts } = laneTable();
    const before = starts[from];
    const after = starts[to];
    const order = before.findIndex((start, each) => start !== after[each]);
    return { piece: this.vehicleIn(lane, order).id, by: after[order] - before[order] };
  }

  /** A lane's walls and the cells beyond its end, a bit each. */
  fixedIn(lane: number): number {
    return (this.fixed[lane >> 2] >>> (lane << 3)) & 255;
  }

  private vehicleIn(lane: number, order: number): Vehicle {
    const { vehicles } = this.lot;
    const start = laneTable().starts[this.ownFillings[lane]][order];
    return vehicles[vehicles.findIndex((vehicle) => laneOf(vehicle) === lane && startOf(vehicle) === start)];
  }

  private block(lane: number, cells: number): void {
    this.fixed[lane >> 2] |= cells << (lane << 3);
  }
}
