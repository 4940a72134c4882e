import type { Lot } from '../../lot';
import { cellAlong, laneOf, startOf } from '../../vehicle';
import type { NoSolution } from '../verdict';

export const FREE = -1;

/** Where each vehicle starts along its lane, in the order of the lot's vehicles. */
export type Position = Int8Array;

/** A vehicle, by its index, and where along its lane it starts after sliding. */
export interface Slide {
  readonly vehicle: number;
  readonly to: number;
}

export interface Path {
  readonly from: Position;
  readonly slides: readonly Slide[];
}

export type Outcome = Path | NoSolution;

export const positionOf = (lot: Lot): Position => Int8Array.from(lot.vehicles, startOf);

/** A heading is a vehicle with a direction: twice its index for left or up, and one more for right or down. */
export const headingOf = (vehicle: number, by: number): number => 2 * vehicle + (by > 0 ? 1 : 0);

/** A board of any size with its exit on the right, as flat arrays by vehicle, and one position on it. */
export class Traffic {
  readonly count: number;
  readonly hero: number;
  /** Where the hero starts once it has won. */
  readonly goal: number;
  readonly lengths: Int32Array;
  readonly lanes: Int32Array;
  /** The first cell of each vehicle's lane, and the step from one of its cells to the next. */
  readonly origins: Int32Array;
  readonly strides: Int32Array;
  /** The starts that the edges, the walls and the other vehicles in its lane leave to each vehicle. */
  readonly lowest: Int32Array;
  readonly highest: Int32Array;
  readonly position: Position;
  /** The vehicle on each cell, or `FREE`. Walls need no mark, since `lowest` and `highest` keep clear of them. */
  readonly grid: Int8Array;

  constructor(readonly lot: Lot) {
    const { vehicles, rows, cols, walls } = lot;
    this.count = vehicles.length;
    this.hero = vehicles.findIndex(({ id }) => id === lot.hero);
    this.goal = cols - vehicles[this.hero].length;
    this.lengths = Int32Array.from(vehicles, ({ length }) => length);
    this.lanes = Int32Array.from(vehicles, laneOf);
    this.origins = Int32Array.from(vehicles, (vehicle) => cellAlong(vehicle, -startOf(vehicle), cols));
    this.strides = Int32Array.from(vehicles, ({ axis }) => (axis === 'horizontal' ? 1 : cols));
    this.position = positionOf(lot);
    this.grid = new Int8Array(rows * cols).fill(FREE);
    for (let vehicle = 0; vehicle < this.count; vehicle++) this.paint(vehicle, vehicle);

    const room = (vehicle: number, step: number): number => {
      const stride = this.strides[vehicle];
      let cells = 0;
      for (let at = this.position[vehicle]; at >= 0 && at < (stride === 1 ? cols : rows); at += step) {
        const cell = this.origins[vehicle] + at * stride;
        if (walls.includes(cell)) break;
        if (this.grid[cell] === FREE || this.strides[this.grid[cell]] !== stride) cells++;
      }
      return cells;
    };
    this.lowest = Int32Array.from(this.position, (start, vehicle) => start - room(vehicle, -1));
    this.highest = Int32Array.from(this.position, (start, vehicle) => start + room(vehicle, 1));
  }

  /** Changes to another position, at the cost of only the vehicles that differ. */
  show(next: Position): void {
    const { position, count } = this;
    for (let vehicle = 0; vehicle < count; vehicle++) {
      if (position[vehicle] !== next[vehicle]) this.paint(vehicle, FREE);
    }
    for (let vehicle = 0; vehicle < count; vehicle++) {
      if (position[vehicle] === next[vehicle]) continue;
      position[vehicle] = next[vehicle];
      this.paint(vehicle, vehicle);
    }
  }

  /** Puts one vehicle elsewhere in its lane. */
  place(vehicle: number, start: number): void {
    this.paint(vehicle, FREE);
    this.position[vehicle] = start;
    this.paint(vehicle, vehicle);
  }

  /** The longest slide on a heading, as its `by`. */
  reach(heading: number): number {
    const { grid } = this;
    const vehicle = heading >> 1;
    const stride = this.strides[vehicle];
    let start = this.position[vehicle];
    if (heading & 1) {
      const ahead = this.origins[vehicle] + this.lengths[vehicle] * stride;
      while (start < this.highest[vehicle] && grid[ahead + start * stride] === FREE) start++;
    } else {
      const behind = this.origins[vehicle] - stride;
      while (start > this.lowest[vehicle] && grid[behind + start * stride] === FREE) start--;
    }
    return start - this.position[vehicle];
  }

  isWin(vehicle: number, by: number): boolean {
    return vehicle === this.hero && this.position[vehicle] + by === this.goal;
  }

  private paint(vehicle: number, sign: number): void {
    const stride = this.strides[vehicle];
    let cell = this.origins[vehicle] + this.position[vehicle] * stride;
    for (let left = this.lengths[vehicle]; left > 0; left--, cell += stride) this.grid[cell] = sign;
  }
}
