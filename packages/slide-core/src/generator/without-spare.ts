import type { Lot } from '../lot';
import { solve } from '../solver/solve';
import { VERSION } from '../stamp';
import { stateOf } from '../state';

const MAX_STATES = 300_000;

/**
 * Takes away every vehicle and wall whose removal keeps the optimum at `moves`, or gives nothing if a search is
 * too large to tell. One pass is enough: a removal never raises the optimum, so what was needed stays needed.
 */
export function withoutSpare(lot: Lot, moves: number): Lot | undefined {
  const removals = [
    ...lot.vehicles
      .filter(({ id }) => id !== lot.hero)
      .map((gone) => (from: Lot) => ({ ...from, vehicles: from.vehicles.filter((vehicle) => vehicle !== gone) })),
    ...lot.walls.map((gone) => (from: Lot) => ({ ...from, walls: from.walls.filter((wall) => wall !== gone) })),
  ];
  let lean = lot;
  for (const remove of removals) {
    const leaner = remove(lean);
    const solution = solve(stateOf(leaner, VERSION), { maxStates: MAX_STATES });
    if (!solution.ok) return undefined;
    if (solution.value.length === moves) lean = leaner;
  }
  return lean;
}
