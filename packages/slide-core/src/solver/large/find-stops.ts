import { isWorthStopping } from '../worth-stopping';
import type { Traffic } from './traffic';

/** By vehicle, a bit for each start in its range that is worth sliding to. */
export function findStops({
  count,
  hero,
  goal,
  grid,
  origins,
  strides,
  lengths,
  lowest,
  highest,
}: Traffic): Int32Array {
  const visitors = new Uint8Array(grid.length);
  const eachCell = (vehicle: number, visit: (cell: number, along: number) => void): void => {
    for (let along = lowest[vehicle]; along < highest[vehicle] + lengths[vehicle]; along++) {
      visit(origins[vehicle] + along * strides[vehicle], along);
    }
  };
  for (let vehicle = 0; vehicle < count; vehicle++) eachCell(vehicle, (cell) => visitors[cell]++);

  return Int32Array.from(lengths, (length, vehicle) => {
    let own = 0;
    eachCell(vehicle, (cell, along) => {
      if (visitors[cell] === 1) own |= 1 << along;
    });
    let stops = vehicle === hero ? 1 << goal : 0;
    for (let start = lowest[vehicle]; start <= highest[vehicle]; start++) {
      if (isWorthStopping(start, start + length - 1, own)) stops |= 1 << start;
    }
    return stops;
  });
}
