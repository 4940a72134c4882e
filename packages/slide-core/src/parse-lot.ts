import { ok, type Result } from '@puzzle/engine';
import { type ExitMark, takeExitMark } from './exit-mark';
import { usualHero, vehicleFacing } from './hero';
import { axisToward, EMPTY, type Exit, type Lot, WALL } from './lot';
import { badBoard, cellsWith, type Grid, nameCell, readGrids } from './notation';
import { cellAlong, laneOf, type Vehicle } from './vehicle';

export const MAX_CHARACTERS = 4096;

// Two capitals that people write when they mean something else.
const ADVICE = new Map([
  ['O', ' (an empty cell is a lower-case o)'],
  ['X', ' (a wall is a lower-case x)'],
]);

/** What a config may say beside its board. */
export interface Choices {
  readonly hero?: string | undefined;
  readonly exit?: Exit | undefined;
}

function readVehicle(id: string, cells: readonly number[], { rows, cols }: Grid): Result<Vehicle> {
  const badVehicle = (cause: string): Result<never> => badBoard(`vehicle ${id} ${cause}${ADVICE.get(id) ?? ''}`);
  const [first] = cells;
  if (cells.length === 1) return badVehicle(`has only one cell, at ${nameCell(first, cols)}: it needs two or more`);
  const row = Math.floor(first / cols);
  const axis = Math.floor(cells[1] / cols) === row ? 'horizontal' : 'vertical';
  const vehicle: Vehicle = { id, row, col: first % cols, length: cells.length, axis };
  const room = axis === 'horizontal' ? cols - vehicle.col : rows - row;
  const stray = cells.find((cell, along) => along >= room || cell !== cellAlong(vehicle, along, cols));
  if (stray === undefined) return ok(vehicle);
  const touches = cells.includes(stray - cols) || (stray % cols > 0 && cells.includes(stray - 1));
  const turns = cells.includes(stray + 1) && cells.includes(stray + 1 - cols);
  return badVehicle(
    `is ${touches || turns ? 'bent' : 'split'} at ${nameCell(stray, cols)}: it must be one straight piece`,
  );
}

function findHero(vehicles: readonly Vehicle[], chosen: Choices, mark: ExitMark | undefined): Result<Vehicle> {
  const exit = mark?.exit ?? chosen.exit ?? 'right';
  if (chosen.exit && chosen.exit !== exit)
    return badBoard(`the board marks its exit at the ${exit}, but the exit given is "${chosen.exit}"`);
  const name = chosen.hero ?? (mark ? vehicleFacing(vehicles, exit, mark.lane)?.id : usualHero(vehicles));
  const hero = vehicles.find(({ id }) => id === name);
  if (!hero && chosen.hero) return badBoard(`the hero ${JSON.stringify(chosen.hero)} is not on the board`);
  if (!hero)
    return badBoard(
      mark
        ? 'no vehicle faces the exit that the board marks'
        : 'the board has no hero: letter it A or X, or set the option hero',
    );
  if (hero.axis !== axisToward(exit)) {
    const lane = hero.axis === 'vertical' ? 'row' : 'column';
    return badBoard(`the hero ${name} is ${hero.axis}: it must lie along a ${lane}, since the exit is at the ${exit}`);
  }
  return mark && laneOf(hero) !== mark.lane
    ? badBoard(`the hero ${name} does not face the exit that the board marks`)
    : ok(hero);
}

/** The vehicles on a grid, in the order of their names. Each must be one straight piece. */
export function vehiclesIn(grid: Grid): Result<Vehicle[]> {
  const cellsOf = new Map<string, number[]>();
  for (const [cell, occupant] of grid.cells.entries()) {
    if (occupant !== EMPTY && occupant !== WALL && !cellsOf.get(occupant)?.push(cell)) cellsOf.set(occupant, [cell]);
  }
  const vehicles: Vehicle[] = [];
  for (const id of [...cellsOf.keys()].sort()) {
    const vehicle = readVehicle(id, cellsOf.get(id) as number[], grid);
    if (!vehicle.ok) return vehicle;
    vehicles.push(vehicle.value);
  }
  return ok(vehicles);
}

/** A grid, checked. */
export function lotOf(grid: Grid, chosen: Choices, mark?: ExitMark): Result<Lot> {
  const vehicles = vehiclesIn(grid);
  if (!vehicles.ok) return vehicles;
  const hero = findHero(vehicles.value, chosen, mark);
  if (!hero.ok) return hero;
  const { rows, cols } = grid;
  const exit = mark?.exit ?? chosen.exit ?? 'right';
  return ok({
    rows,
    cols,
    size: Math.max(rows, cols),
    hero: hero.value.id,
    exit,
    vehicles: vehicles.value,
    walls: cellsWith(grid, WALL),
  });
}

/** Board text, checked. */
export function parseLot(text: string, chosen: Choices = {}): Result<Lot> {
  if (text.length > MAX_CHARACTERS) return badBoard(`the board is over the limit of ${MAX_CHARACTERS} characters`);
  const unmarked = takeExitMark(text);
  if (!unmarked.ok) return unmarked;
  const lots = readGrids(unmarked.value.text).map((grid) =>
    grid.ok ? lotOf(grid.value, chosen, unmarked.value.mark) : grid,
  );
  return lots.find((lot) => lot.ok) ?? (lots.at(-1) as Result<Lot>);
}
