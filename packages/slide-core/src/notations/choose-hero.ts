import { vehicleFacing } from '../hero';
import { WALL } from '../lot';
import { cellsWith, type Grid } from '../notation';
import type { Vehicle } from '../vehicle';
import type { Drafted } from './draft';

/** Two vehicles that may each be the hero. The first is the one that `create` takes. */
export interface Doubt {
  readonly heroes: readonly [string, string];
  readonly message: string;
}

export interface HeroChoice {
  /** None if the board shows no hero, which `lotOf` then reports. */
  readonly hero?: string | undefined;
  readonly note?: string;
  /** Set when `hero` is what `create` takes, but another vehicle is about as likely. */
  readonly doubt?: Doubt;
}

/** The names that `create` takes for the hero, and their like in lower case and digits, the strongest first. */
const USUAL_NAMES = ['X', 'x', 'A', 'a', '1'];
/** Other names that people keep for the hero: red, primary or player, and the last letter. */
const HERO_NAMES = /^[XxRrPpZz]$/;

/** The third of six rows. */
export const usualRow = (rows: number): number => (rows - 1) >> 1;

export function hasHeroInUsualRow(draft: Drafted, hero = 'X'): boolean {
  if (!draft.ok) return false;
  const { grid } = draft.value;
  const cells = cellsWith(grid, hero);
  return cells.length > 0 && cells.every((cell) => Math.floor(cell / grid.cols) === usualRow(grid.rows));
}

const wayOut = ({ cols, cells }: Grid, { row, col, length }: Vehicle): readonly string[] =>
  cells.slice(row * cols + col + length, (row + 1) * cols);

/** Whether a vehicle has a way to go to the right edge, and nothing in it that can never move aside. */
function canDriveOut(vehicle: Vehicle, vehicles: readonly Vehicle[], grid: Grid): boolean {
  if (vehicle.axis !== 'horizontal' || vehicleFacing(vehicles, 'right', vehicle.row) !== vehicle) return false;
  const way = wayOut(grid, vehicle);
  return way.length > 0 && !way.includes(WALL);
}

const take = ({ id }: Vehicle, reason: string): HeroChoice => ({
  hero: id,
  note: `the hero is taken to be ${id}, ${reason}: set the option hero if it is another`,
});

const doubt = (usual: Vehicle, rival: Vehicle, reason: string): HeroChoice => ({
  hero: usual.id,
  doubt: {
    heroes: [usual.id, rival.id],
    message: `the hero may be ${usual.id}, by its name, or ${rival.id}, ${reason}`,
  },
});

/** The hero of a board that neither names one nor marks its exit, which is then on the right. */
export function chooseHero(vehicles: readonly Vehicle[], grid: Grid, namesHeroX = false): HeroChoice {
  const [usual] = USUAL_NAMES.flatMap((name) => vehicles.filter(({ id }) => id === name));
  const isOwn = usual?.id === 'X' || (usual?.id === 'A' && !namesHeroX);
  const byName = usual && (isOwn ? { hero: usual.id } : take(usual, 'by its name'));
  if (namesHeroX && /^x$/i.test(usual?.id)) return byName;

  const row = usualRow(grid.rows);
  const isInRow = (vehicle: Vehicle): boolean => vehicle.axis === 'horizontal' && vehicle.row === row;
  const drivers = vehicles.filter((vehicle) => vehicle !== usual && canDriveOut(vehicle, vehicles, grid));
  const inRow = drivers.find(isInRow);
  const IN_ROW = 'which stands in the usual exit row';
  if (inRow && HERO_NAMES.test(inRow.id) && usual?.id !== 'X') return take(inRow, IN_ROW);
  if (usual && isInRow(usual)) return byName;
  if (namesHeroX) return inRow && USUAL_NAMES.includes(inRow.id) ? take(inRow, IN_ROW) : {};

  // A name that does not follow from the alphabet was chosen for a reason.
  const hasName = (code: number): boolean => vehicles.some(({ id }) => id === String.fromCharCode(code));
  const named = drivers.find(({ id }) => HERO_NAMES.test(id) && !/p/i.test(id) && !hasName(id.charCodeAt(0) - 1));
  const [rival, reason] = inRow ? [inRow, IN_ROW] : [named, 'which has a name that heroes often have'];
  if (!rival) return byName ?? {};
  if (!usual || usual.axis === 'vertical') return take(rival, reason);
  if (usual.id === 'X') {
    const isRival = inRow && (HERO_NAMES.test(inRow.id) || inRow.id === 'A' || !wayOut(grid, usual).length);
    return isRival ? doubt(usual, rival, reason) : byName;
  }
  if (usual.id === 'x' && inRow?.id !== 'a' && canDriveOut(usual, vehicles, grid)) return byName;
  return !wayOut(grid, usual).length || (inRow && !isOwn) ? take(rival, reason) : doubt(usual, rival, reason);
}
