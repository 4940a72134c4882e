import { ok, type Result } from '@puzzle/engine';
import { EMPTY, heroOf, type Lot, WALL } from './lot';
import { badBoard, nameCell, readGrid } from './notation';
import { cellAlong, type Vehicle } from './vehicle';

// Two capitals that people write when they mean something else.
const ADVICE: Record<string, string> = {
  O: ' (an empty cell is a lower-case o)',
  X: ' (a wall is a lower-case x)',
};

function readVehicle(id: string, cells: readonly number[], size: number): Result<Vehicle> {
  const refuse = (fault: string): Result<never> => badBoard(`vehicle ${id} ${fault}${ADVICE[id] ?? ''}`);
  const [first] = cells;
  if (cells.length === 1) return refuse(`has only one cell, at ${nameCell(first, size)}: it needs two or more`);
  const row = Math.floor(first / size);
  const axis = Math.floor(cells[1] / size) === row ? 'horizontal' : 'vertical';
  const vehicle: Vehicle = { id, row, col: first % size, length: cells.length, axis };
  const room = size - (axis === 'horizontal' ? vehicle.col : row);
  const stray = cells.find((cell, along) => along >= room || cell !== cellAlong(vehicle, along, size));
  if (stray === undefined) return ok(vehicle);
  const touches = cells.includes(stray - size) || (stray % size > 0 && cells.includes(stray - 1));
  const turns = cells.includes(stray + 1) && cells.includes(stray + 1 - size);
  return refuse(`is ${touches || turns ? 'bent' : 'split'} at ${nameCell(stray, size)}: it must be one straight piece`);
}

/** Board text, checked. Vehicles come in the order of their letters. */
export function parseLot(text: string): Result<Lot> {
  const grid = readGrid(text);
  if (!grid.ok) return grid;
  const size = Math.sqrt(grid.value.length);
  const cellsBySign: Record<string, number[]> = {};
  for (const [cell, sign] of [...grid.value].entries()) {
    cellsBySign[sign] ??= [];
    cellsBySign[sign].push(cell);
  }
  const vehicles: Vehicle[] = [];
  for (const id of Object.keys(cellsBySign).sort()) {
    if (id === EMPTY || id === WALL) continue;
    const vehicle = readVehicle(id, cellsBySign[id], size);
    if (!vehicle.ok) return vehicle;
    vehicles.push(vehicle.value);
  }
  const hero = cellsBySign.X ? 'X' : 'A';
  if (!cellsBySign[hero]) return badBoard('the board has no hero: letter it A or X');
  const lot = { size, hero, vehicles, walls: cellsBySign[WALL] ?? [] };
  if (heroOf(lot).axis === 'horizontal') return ok(lot);
  return badBoard(`the hero ${hero} is vertical: it must lie along a row, since the exit is on the right`);
}
