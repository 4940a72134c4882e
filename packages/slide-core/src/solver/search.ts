import { highestBit, lowestBit, span } from './bits';
import { laneTable } from './lane-table';
import { FIRST_COLUMN, type Layout, nibble } from './layout';
import { NO_PARENT, type PositionQueue } from './position-queue';

export const EXHAUSTED = -1;
export const OVER_LIMIT = -2;

const ALL_LANES = 0xffff;

const blockedIn = (blocked: Int32Array, lane: number): number => (blocked[lane >> 2] >>> (lane << 3)) & 255;

/**
 * Breadth-first search from the positions in `queue`, to which it adds all that it finds.
 *
 * With the goal `'way-out'` it returns the index of the first new position with nothing across the hero's way.
 * Otherwise it returns `EXHAUSTED`, or `OVER_LIMIT` once it holds more than `maxStates` positions.
 *
 * Most slides lead to a position already seen, and it skips nearly all of those without a look-up. If a slide
 * could as well have come before the last one, both orders end in one position, which the queue reaches first by
 * way of whichever halfway position it holds first. So that slide is worth trying only if it gave the parent a
 * later child. That leaves the lanes of those children, the last slide's own lane, and slides across its track.
 */
export function search(layout: Layout, queue: PositionQueue, maxStates: number, goal: 'way-out' | 'all'): number {
  const { covered, acrossLow, acrossHigh, slides } = laneTable();
  const { firstFilling, fixed, heroRow } = layout;
  const { size, cols: width } = layout.lot;
  const wholeRow = goal === 'way-out' ? span(0, width) : 0;
  const blocked = new Int32Array(4);

  for (let index = 0; index < queue.length; index++) {
    if (queue.length > maxStates) return OVER_LIMIT;
    const rows = queue.rows(index);
    const cols = queue.cols(index);

    // The columns' vehicles block the rows, and the rows' vehicles block the columns.
    let rowsLow = fixed[0];
    let rowsHigh = fixed[1];
    let colsLow = fixed[2];
    let colsHigh = fixed[3];
    for (let lane = 0; lane < size; lane++) {
      const rowFilling = firstFilling[lane] + nibble(rows, lane);
      const colFilling = firstFilling[FIRST_COLUMN + lane] + nibble(cols, lane);
      rowsLow |= acrossLow[colFilling] << lane;
      rowsHigh |= acrossHigh[colFilling] << lane;
      colsLow |= acrossLow[rowFilling] << lane;
      colsHigh |= acrossHigh[rowFilling] << lane;
    }
    blocked[0] = rowsLow;
    blocked[1] = rowsHigh;
    blocked[2] = colsLow;
    blocked[3] = colsHigh;
    const pastHero = highestBit(covered[firstFilling[heroRow] + nibble(rows, heroRow)]) + 1;
    const inTheWay = blockedIn(blocked, heroRow) & wholeRow & (-1 << pastHero);

    const parent = queue.parent(index);
    const lastLane = queue.lane(index);
    let openLanes = ALL_LANES;
    let crossingLanes = 0;
    let lastLaneSeen = 0;
    if (parent !== NO_PARENT) {
      openLanes = 1 << lastLane;
      for (let next = index + 1; next < queue.length && queue.parent(next) === parent; next++) {
        openLanes |= 1 << queue.lane(next);
      }
      const before = layout.fillingAt(queue, parent, lastLane);
      const after = layout.fillingAt(queue, index, lastLane);
      const changed = covered[before] ^ covered[after];
      const track = span(lowestBit(changed), highestBit(changed) + 1) & ~covered[after];
      crossingLanes = track << (~lastLane & FIRST_COLUMN);
      lastLaneSeen = slides[(before << 8) | blockedIn(blocked, lastLane)] | (1 << (before - firstFilling[lastLane]));
    }

    for (let lanes = openLanes | crossingLanes; lanes; lanes &= lanes - 1) {
      const lane = lowestBit(lanes);
      // All ones for a column: masks in place of branches, which here are too random to predict.
      const isColumn = -(lane >> 3);
      const now = nibble((rows & ~isColumn) | (cols & isColumn), lane);
      const at = ((firstFilling[lane] + now) << 8) | blockedIn(blocked, lane);
      const isOnlyCrossing = ((openLanes >> lane) & 1) - 1;
      const missTheTrack = slides[at | (1 << (lastLane & 7))] & isOnlyCrossing;
      const seen = lastLaneSeen & -(((1 << lastLane) >> lane) & 1);
      for (let targets = slides[at] & ~missTheTrack & ~seen; targets; targets &= targets - 1) {
        const target = lowestBit(targets);
        const change = (now ^ target) << (lane << 2);
        queue.add(rows ^ (change & ~isColumn), cols ^ (change & isColumn), index, lane);
        const isLastInTheWay = inTheWay << FIRST_COLUMN === 1 << lane;
        if (isLastInTheWay && !(covered[firstFilling[lane] + target] & (1 << heroRow))) return queue.length - 1;
      }
    }
  }
  return EXHAUSTED;
}
