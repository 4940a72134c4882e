import { axisToward, type Exit, isAhead } from './lot';
import { laneOf, startOf, type Vehicle } from './vehicle';

/** The hero of a board that marks no exit. */
export const usualHero = (vehicles: readonly Vehicle[]): string => (vehicles.some(({ id }) => id === 'X') ? 'X' : 'A');

/** The one vehicle that could leave by a marked exit: any other in its lane stands behind it. */
export function vehicleFacing(vehicles: readonly Vehicle[], exit: Exit, lane: number): Vehicle | undefined {
  const inLane = vehicles.filter((vehicle) => vehicle.axis === axisToward(exit) && laneOf(vehicle) === lane);
  return inLane.sort((a, b) => startOf(a) - startOf(b)).at(isAhead(exit) ? -1 : 0);
}
