import { laneTable } from './lane-table';
import { changedLane } from './lanes';
import type { Layout } from './layout';
import { NO_PARENT, type PositionQueue } from './position-queue';

export const EXHAUSTED = -1;
export const OVER_LIMIT = -2;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** One lane's byte of the eight in two words. */
const byteOf = (low: number, high: number, lane: number): number => ((lane < 4 ? low : high) >>> (lane * 8)) & 255;

/**
 * Breadth-first search from the positions in `queue`, to which it adds all that it finds.
 *
 * With `goal` `'way-out'` it returns the index of the first new position with nothing across the hero's way.
 * Otherwise it returns `EXHAUSTED`, or `OVER_LIMIT` once it holds more than `maxStates` positions.
 *
 * Slides are tried in one order: rows from the top, then columns from the left. So a position is always found
 * by the earliest of its shortest paths, in which no two neighbouring slides could swap into that order. Such
 * pairs are skipped, which spares most look-ups of positions already seen and loses none.
 */
export function search(layout: Layout, queue: PositionQueue, maxStates: number, goal: 'way-out' | 'all'): number {
  const { covered, acrossLow, acrossHigh, slides } = laneTable();
  const { rows: rowLanes, cols: colLanes, heroRow } = layout;
  const { size } = layout.lot;
  const stopsAtWayOut = goal === 'way-out';

  for (let index = 0; index < queue.length; index++) {
    if (queue.length > maxStates) return OVER_LIMIT;
    const rows = queue.rows(index);
    const cols = queue.cols(index);
    const parent = queue.parent(index);

    // What blocks each row is the columns' vehicles, and the other way about.
    let inRowsLow = rowLanes.fixedLow;
    let inRowsHigh = rowLanes.fixedHigh;
    let inColsLow = colLanes.fixedLow;
    let inColsHigh = colLanes.fixedHigh;
    for (let lane = 0; lane < size; lane++) {
      const rowFilling = rowLanes.filling(rows, lane);
      const colFilling = colLanes.filling(cols, lane);
      inColsLow |= acrossLow[rowFilling] << lane;
      inColsHigh |= acrossHigh[rowFilling] << lane;
      inRowsLow |= acrossLow[colFilling] << lane;
      inRowsHigh |= acrossHigh[colFilling] << lane;
    }

    let firstRow = 0;
    let endRow = size;
    let firstCol = 0;
    let mustCross = 0;
    if (parent !== NO_PARENT && queue.rows(parent) !== rows) {
      firstRow = changedLane(queue.rows(parent), rows);
    } else if (parent !== NO_PARENT) {
      // After a slide in a column, a slide in a row is new only if it crosses that slide's track.
      firstCol = changedLane(queue.cols(parent), cols);
      const track = covered[colLanes.filling(queue.cols(parent), firstCol)] ^ covered[colLanes.filling(cols, firstCol)];
      firstRow = lowestBit(track);
      endRow = 32 - Math.clz32(track);
      mustCross = 1 << firstCol;
    }

    for (let row = firstRow; row < endRow; row++) {
      const at = (rowLanes.filling(rows, row) << 8) | byteOf(inRowsLow, inRowsHigh, row);
      const others = rows & ~(15 << (row * 4));
      let targets = mustCross ? slides[at] & ~slides[at | mustCross] : slides[at];
      for (; targets; targets &= targets - 1) queue.add(others | (lowestBit(targets) << (row * 4)), cols, index);
    }

    const pastHero = 32 - Math.clz32(covered[rowLanes.filling(rows, heroRow)]);
    const inTheWay = stopsAtWayOut ? byteOf(inRowsLow, inRowsHigh, heroRow) & ((1 << size) - (1 << pastHero)) : 0;
    for (let col = firstCol; col < size; col++) {
      const others = cols & ~(15 << (col * 4));
      let targets = slides[(colLanes.filling(cols, col) << 8) | byteOf(inColsLow, inColsHigh, col)];
      for (; targets; targets &= targets - 1) {
        const target = lowestBit(targets);
        queue.add(rows, others | (target << (col * 4)), index);
        const clearsWay = inTheWay === 1 << col && !(covered[colLanes.firstFilling[col] + target] & (1 << heroRow));
        if (clearsWay) return queue.length - 1;
      }
    }
  }
  return EXHAUSTED;
}
