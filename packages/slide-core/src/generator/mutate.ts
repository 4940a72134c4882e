import type { Random } from '@puzzle/engine';
import { EMPTY, gridOf, heroOf, type Lot } from '../lot';
import { cellsUnder, type Vehicle } from '../vehicle';
import type { Settings } from './options';

const HERO = 'A';

/** Without X, which would become the hero, and O, which reads as an empty cell. */
export const OTHER_LETTERS = 'BCDEFGHIJKLMNPQRSTUVWYZ';

const PLACING_TRIES = 40;

function withVehicle(lot: Lot, settings: Settings, random: Random): Lot {
  const { size } = lot;
  const grid = gridOf(lot);
  const id = [...OTHER_LETTERS].find((letter) => !grid.includes(letter));
  if (!id) return lot;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const length = settings.trucks && random.below(4) === 0 ? 3 : 2;
    const [lane, start] = [random.below(size), random.below(size - length + 1)];
    const vehicle: Vehicle = random.below(2)
      ? { id, row: lane, col: start, length, axis: 'horizontal' }
      : { id, row: start, col: lane, length, axis: 'vertical' };
    // The hero keeps its row to itself.
    if (vehicle.axis === 'horizontal' && lane === heroOf(lot).row) continue;
    if (cellsUnder(vehicle, size).every((cell) => grid[cell] === EMPTY)) {
      return { ...lot, vehicles: [...lot.vehicles, vehicle] };
    }
  }
  return lot;
}

function withoutVehicle(lot: Lot, random: Random): Lot {
  const others = lot.vehicles.filter(({ id }) => id !== lot.hero);
  const gone = random.pick(others);
  return { ...lot, vehicles: lot.vehicles.filter((vehicle) => vehicle !== gone) };
}

/** Adds a wall, moves one, or takes one away, and leaves at least one. */
function withOtherWalls(lot: Lot, random: Random): Lot {
  const grid = gridOf(lot);
  const heroRow = heroOf(lot).row;
  const free = [...Array(grid.length).keys()].filter(
    (cell) => grid[cell] === EMPTY && Math.floor(cell / lot.size) !== heroRow,
  );
  if (!free.length) return lot;
  const kept = random.shuffle([...lot.walls]).slice(0, random.below(Math.ceil(lot.size / 3)));
  return { ...lot, walls: [...kept, random.pick(free)] };
}

/** A random board with the hero already at the exit, so that all that it can reach is solvable. */
export function randomWonLot(settings: Settings, random: Random): Lot {
  const { size } = settings;
  const hero: Vehicle = { id: HERO, row: (size - 1) >> 1, col: size - 2, length: 2, axis: 'horizontal' };
  let lot: Lot = { rows: size, cols: size, size, exit: 'right', hero: HERO, vehicles: [hero], walls: [] };
  if (settings.walls) lot = withOtherWalls(lot, random);
  for (let count = random.below((size * size) >> 1); count > 0; count--) lot = withVehicle(lot, settings, random);
  return lot;
}

/** A small random change that leaves the hero where it is. */
export function mutate(lot: Lot, settings: Settings, random: Random): Lot {
  const roll = random.below(settings.walls ? 12 : 10);
  if (roll < 3) return withVehicle(lot, settings, random);
  if (roll < 4) return withoutVehicle(lot, random);
  if (roll < 8) return withVehicle(withoutVehicle(lot, random), settings, random);
  if (roll >= 10) return withOtherWalls(lot, random);
  const thinned = withoutVehicle(withoutVehicle(lot, random), random);
  return withVehicle(withVehicle(thinned, settings, random), settings, random);
}
