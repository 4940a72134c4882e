import { fail, notAState, ok, type Result } from '@puzzle/engine';
import { EMPTY, gridOf, type Lot, laneLength } from './lot';
import { isState, type State } from './state';
import { cellAlong, startOf, type Vehicle } from './vehicle';

/** How far a vehicle may slide: `min` cells left or up (0 or less) to `max` cells right or down (0 or more). */
export interface SlideRange {
  readonly min: number;
  readonly max: number;
}

export function rangeIn(grid: readonly string[], lot: Lot, vehicle: Vehicle): SlideRange {
  const start = startOf(vehicle);
  const isFree = (along: number): boolean =>
    start + along >= 0 &&
    start + along < laneLength(lot, vehicle) &&
    grid[cellAlong(vehicle, along, lot.cols)] === EMPTY;
  let min = 0;
  let max = 0;
  while (isFree(min - 1)) min--;
  while (isFree(vehicle.length + max)) max++;
  return { min, max };
}

export function findVehicle(state: State, piece: string): Result<Vehicle> {
  if (!isState(state)) return notAState(state);
  if (typeof piece !== 'string') return fail('unknown-piece', 'piece must be the name of a vehicle');
  const vehicle = state.vehicles.find(({ id }) => id === piece);
  return vehicle
    ? ok(vehicle)
    : fail('unknown-piece', `piece ${JSON.stringify(piece.slice(0, 40))} is not on the board`);
}

/** How far a vehicle may slide now. Nothing slides once the game is won. */
export function slideRange(state: State, piece: string): Result<SlideRange> {
  const vehicle = findVehicle(state, piece);
  if (!vehicle.ok) return vehicle;
  return ok(state.status === 'playing' ? rangeIn(gridOf(state), state, vehicle.value) : { min: 0, max: 0 });
}
