import { ok, type Result } from '@puzzle/engine';
import { heroOf, type Lot, WALL } from './lot';
import { badBoard, nameCell, readGrid } from './notation';
import { cellAlong, type Vehicle } from './vehicle';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

// Two capitals that people write when they mean something else.
const ADVICE: Record<string, string> = {
  O: ' (an empty cell is a lower-case o)',
  X: ' (a wall is a lower-case x)',
};

function cellsWith(sign: string, grid: string): number[] {
  const cells: number[] = [];
  for (let cell = grid.indexOf(sign); cell >= 0; cell = grid.indexOf(sign, cell + 1)) cells.push(cell);
  return cells;
}

function readVehicle(id: string, cells: readonly number[], size: number): Result<Vehicle> {
  const badVehicle = (cause: string): Result<never> => badBoard(`vehicle ${id} ${cause}${ADVICE[id] ?? ''}`);
  const [first] = cells;
  if (cells.length === 1) return badVehicle(`has only one cell, at ${nameCell(first, size)}: it needs two or more`);
  const row = Math.floor(first / size);
  const axis = Math.floor(cells[1] / size) === row ? 'horizontal' : 'vertical';
  const vehicle: Vehicle = { id, row, col: first % size, length: cells.length, axis };
  const room = size - (axis === 'horizontal' ? vehicle.col : row);
  const stray = cells.find((cell, along) => along >= room || cell !== cellAlong(vehicle, along, size));
  if (stray === undefined) return ok(vehicle);
  const touches = cells.includes(stray - size) || (stray % size > 0 && cells.includes(stray - 1));
  const turns = cells.includes(stray + 1) && cells.includes(stray + 1 - size);
  return badVehicle(
    `is ${touches || turns ? 'bent' : 'split'} at ${nameCell(stray, size)}: it must be one straight piece`,
  );
}

/** Board text, checked. Vehicles come in the order of their letters. */
export function parseLot(text: string): Result<Lot> {
  const grid = readGrid(text);
  if (!grid.ok) return grid;
  const size = Math.sqrt(grid.value.length);
  const vehicles: Vehicle[] = [];
  for (const id of LETTERS) {
    if (!grid.value.includes(id)) continue;
    const vehicle = readVehicle(id, cellsWith(id, grid.value), size);
    if (!vehicle.ok) return vehicle;
    vehicles.push(vehicle.value);
  }
  const hero = grid.value.includes('X') ? 'X' : 'A';
  if (!grid.value.includes(hero)) return badBoard('the board has no hero: letter it A or X');
  const lot = { size, hero, vehicles, walls: cellsWith(WALL, grid.value) };
  if (heroOf(lot).axis === 'horizontal') return ok(lot);
  return badBoard(`the hero ${hero} is vertical: it must lie along a row, since the exit is on the right`);
}
