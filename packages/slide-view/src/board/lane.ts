import { type State, type Vehicle, vehicles } from '@puzzle/slide-core';
import type { Place } from '@puzzle/three-kit';

export const vehicleIn = (state: State, id: string | undefined): Vehicle | undefined =>
  vehicles(state).find((vehicle) => vehicle.id === id);

/** A place's coordinate in the direction that a vehicle slides. */
export const along = ({ axis }: Vehicle, { row, col }: Place): number => (axis === 'horizontal' ? col : row);

/** The place `cells` along a vehicle's lane from its top or left cell. */
export const placeAlong = ({ axis, row, col }: Vehicle, cells: number): Place =>
  axis === 'horizontal' ? { row, col: col + cells } : { row: row + cells, col };

export const middleOf = (vehicle: Vehicle, slide = 0): Place => placeAlong(vehicle, slide + (vehicle.length - 1) / 2);

/** The cell that a vehicle's leading end reaches by a slide. */
export const reachedBy = (vehicle: Vehicle, slide: number): Place =>
  placeAlong(vehicle, slide > 0 ? slide + vehicle.length - 1 : slide);

/** The slide that brings a vehicle's nearer end onto a cell. Nothing for a cell outside its lane. */
export function slideOnto(vehicle: Vehicle, cell: Place): number | undefined {
  if (vehicle.axis === 'horizontal' ? cell.row !== vehicle.row : cell.col !== vehicle.col) return undefined;
  const distance = along(vehicle, cell) - along(vehicle, vehicle);
  return distance < 0 ? distance : Math.max(0, distance - vehicle.length + 1);
}
