import { heroOf, type Lot } from '../lot';
import type { Move } from '../move';
import { startOf } from '../vehicle';
import { changedLane, Lanes } from './lanes';
import { NO_PARENT, type PositionQueue } from './position-queue';

/** What no slide changes on a board. It turns lots into packed positions and back. */
export class Layout {
  readonly rows: Lanes;
  readonly cols: Lanes;
  readonly heroRow: number;

  constructor(readonly lot: Lot) {
    this.rows = new Lanes(lot, 'horizontal');
    this.cols = new Lanes(lot, 'vertical');
    this.heroRow = heroOf(lot).row;
  }

  /** Makes `lot` a starting point of a search. */
  addStart(queue: PositionQueue, lot: Lot): void {
    queue.add(this.rows.pack(lot), this.cols.pack(lot), NO_PARENT);
  }

  lotAt(queue: PositionQueue, index: number): Lot {
    const vehicles = [...this.rows.unpack(queue.rows(index)), ...this.cols.unpack(queue.cols(index))];
    return { ...this.lot, vehicles };
  }

  /** The slide between two positions that are one slide apart. */
  moveBetween(queue: PositionQueue, from: number, to: number): Move {
    const inRow = queue.rows(from) !== queue.rows(to);
    const lanes = inRow ? this.rows : this.cols;
    const [before, after] = inRow ? [queue.rows(from), queue.rows(to)] : [queue.cols(from), queue.cols(to)];
    const lane = changedLane(before, after);
    const [left, arrived] = [lanes.unpackLane(before, lane), lanes.unpackLane(after, lane)];
    const order = left.findIndex((vehicle, each) => startOf(vehicle) !== startOf(arrived[each]));
    return { piece: left[order].id, by: startOf(arrived[order]) - startOf(left[order]) };
  }
}
