import { EMPTY, gridOf, heroOf, type Lot, laneLength, WALL } from '../lot';
import { cellAlong, cellsUnder, shifted, startOf, type Vehicle } from '../vehicle';

/** The cells that a vehicle must cross to be off `cells`, or nothing if a wall or the edge stops it first. */
function wayOff(lot: Lot, vehicle: Vehicle, cells: readonly number[], step: number): number[] | undefined {
  const way: number[] = [];
  for (let now = vehicle; cellsUnder(now, lot.cols).some((cell) => cells.includes(cell)); ) {
    now = shifted(now, step);
    if (startOf(now) < 0 || startOf(now) + now.length > laneLength(lot, now)) return undefined;
    way.push(cellAlong(now, step < 0 ? 0 : now.length - 1, lot.cols));
  }
  return way.some((cell) => lot.walls.includes(cell)) ? undefined : way;
}

/**
 * The length of the chain "the hero waits for B, which waits for C", on a board that faces right. Each vehicle
 * is taken to leave by the side with fewer vehicles in its way, and is counted once.
 */
export function blockingDepth(lot: Lot): number {
  const grid = gridOf(lot);
  const hero = heroOf(lot);
  const namesOn = (cells: readonly number[]): Set<string> =>
    new Set(cells.map((cell) => grid[cell]).filter((name) => name !== EMPTY && name !== WALL));
  const counted = new Set([hero]);
  let ways = [cellsUnder({ ...hero, length: lot.cols - hero.col }, lot.cols)];
  for (let depth = 0; ; depth++) {
    const names = namesOn(ways.flat());
    const blockers = lot.vehicles.filter((vehicle) => names.has(vehicle.id) && !counted.has(vehicle));
    if (!blockers.length) return depth;
    const wanted = ways;
    ways = blockers.flatMap((blocker) => {
      counted.add(blocker);
      const cells = wanted.filter((way) => namesOn(way).has(blocker.id)).flat();
      const sides = [-1, 1].map((step) => wayOff(lot, blocker, cells, step)).filter((way) => way !== undefined);
      return sides.sort((a, b) => namesOn(a).size - namesOn(b).size).slice(0, 1);
    });
  }
}
