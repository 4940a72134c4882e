import type { Lot } from '../lot';
import { solveSmall } from '../solver/solve-small';
import { VERSION } from '../stamp';
import { stateOf } from '../state';

const MAX_STATES = 300_000;

/**
 * Takes away every wall whose removal keeps the optimum at `moves`, and every such vehicle while there are more
 * than `fewestVehicles`. It gives nothing if a search is too large to tell. One pass is enough: a removal never
 * raises the optimum, so what was needed stays needed.
 */
export function withoutSpare(lot: Lot, moves: number, fewestVehicles = 1): Lot | undefined {
  let lean = lot;
  for (const gone of [...lot.vehicles.filter(({ id }) => id !== lot.hero), ...lot.walls]) {
    if (typeof gone !== 'number' && lean.vehicles.length <= fewestVehicles) continue;
    const vehicles = lean.vehicles.filter((vehicle) => vehicle !== gone);
    const leaner = { ...lean, vehicles, walls: lean.walls.filter((wall) => wall !== gone) };
    const solution = solveSmall(stateOf(leaner, VERSION), MAX_STATES);
    if (typeof solution === 'string') return undefined;
    if (solution.length === moves) lean = leaner;
  }
  return lean;
}
