import { MAX_LENGTH } from '../board/layout';

/** A set of cells that is emptied in one step. The rules keep a few for scratch work, to allocate nothing. */
export class Marks {
  private readonly stamps = new Float64Array(MAX_LENGTH);
  private stamp = 1;

  clear(): void {
    this.stamp++;
  }

  has(cell: number): boolean {
    return this.stamps[cell] === this.stamp;
  }

  remove(cell: number): void {
    this.stamps[cell] = 0;
  }

  /** Returns whether the cell is new to the set. */
  add(cell: number): boolean {
    if (this.stamps[cell] === this.stamp) return false;
    this.stamps[cell] = this.stamp;
    return true;
  }
}
