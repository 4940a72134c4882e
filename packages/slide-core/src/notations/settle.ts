import { ok, type Result } from '@puzzle/engine';
import type { Config } from '../config';
import { usualHero, vehicleFacing } from '../hero';
import { axisToward, type Exit, heroOf, isWon } from '../lot';
import { badBoard, type Grid } from '../notation';
import { type Choices, lotOf, vehiclesIn } from '../parse-lot';
import { laneOf, type Vehicle } from '../vehicle';
import { configOf } from '../write-board';
import { chooseHero, type Doubt, type HeroChoice, usualRow } from './choose-hero';
import type { Draft } from './draft';

export interface Settled {
  readonly config: Config;
  readonly notes: readonly string[];
  readonly doubt?: Doubt | undefined;
}

interface Parked {
  readonly grid: Grid;
  readonly vehicles: readonly Vehicle[];
  readonly note?: string | undefined;
}

/** Decides whether the cells written `x` are walls or one vehicle. `others` are the vehicles without it. */
function settleX({ grid, xCells = [], mark }: Draft, others: readonly Vehicle[], hero?: string): Parked {
  const asWalls = { grid, vehicles: others };
  if (xCells.length < 2) return asWalls;
  const withX = { ...grid, cells: grid.cells.map((cell, at) => (xCells.includes(at) ? 'x' : cell)) };
  const vehicles = vehiclesIn(withX);
  const x = vehicles.ok ? vehicles.value.find(({ id }) => id === 'x') : undefined;
  if (!vehicles.ok || !x) return asWalls;
  const asVehicle = { grid: withX, vehicles: vehicles.value };
  const has = (name: RegExp): boolean => others.some(({ id }) => name.test(id));
  if (hero === 'x' || (hero === 'X' && !has(/^X$/))) return asVehicle;

  const [exit, lane] = mark ? [mark.exit, mark.lane] : ['right' as const, usualRow(grid.rows)];
  const facing = vehicleFacing(others, exit, lane);
  const isInLane = x.axis === axisToward(exit) && laneOf(x) === lane && x.length <= 3;
  const isAhead = vehicleFacing(vehicles.value, exit, lane) === x;
  const yields = !facing || (isAhead && !mark && !/^[AaX]$/.test(facing.id));
  if (!hero && isInLane && yields && (mark || !has(/^X$/)))
    return { ...asVehicle, note: 'x is taken as a vehicle, not as walls' };
  if (!has(/[a-z]/)) return has(/^[AX]$/) || hero || mark || facing ? asWalls : asVehicle;
  // Lower-case boards whose hero is `a` come from the notation in which `x` is a wall.
  return facing?.id === 'a' && !has(/^w$/)
    ? { ...asWalls, note: 'x is taken as walls: give it another letter if it is a vehicle' }
    : { ...asVehicle, note: 'x is taken as a vehicle, not as walls' };
}

function heroFor(draft: Draft, { grid, vehicles }: Parked, name?: string, exit?: Exit): HeroChoice {
  if (name) {
    const [match] = [name, name.toUpperCase(), name.toLowerCase()].filter((id) =>
      vehicles.some((each) => each.id === id),
    );
    return { hero: match ?? name };
  }
  if (draft.mark) return {};
  if (exit && exit !== 'right') return { hero: vehicles.some(({ id }) => id === 'x') ? 'x' : undefined };
  const choice = chooseHero(vehicles, grid, draft.namesHeroX);
  return choice.hero || !draft.namesHeroX ? choice : { hero: 'X' };
}

/** The config of a draft, with all that was assumed on the way. What the caller chooses overrules the text. */
export function settle(draft: Draft, chosen: Choices): Result<Settled> {
  const name = chosen.hero ?? draft.hero;
  const exit = chosen.exit ?? draft.exit;
  const others = vehiclesIn(draft.grid);
  if (!others.ok) return others;
  const parked = settleX(draft, others.value, name);
  const { hero, note, doubt } = heroFor(draft, parked, name, exit);
  if (hero === 'X' && !name && !parked.grid.cells.includes('X'))
    return badBoard('it has no vehicle X: set the option hero');
  const lot = lotOf(parked.grid, { hero, exit }, draft.mark);
  if (!lot.ok) return lot;

  const { rows, cols, vehicles } = lot.value;
  const isUsual = lot.value.hero === usualHero(vehicles);
  const notes = [
    ...draft.notes,
    parked.note,
    note,
    rows !== cols && `it has ${rows} rows of ${cols} cells`,
    // Numbers can be counted from another corner, which only the hero's place betrays.
    draft.namesHeroX &&
      !exit &&
      heroOf(lot.value).row !== usualRow(rows) &&
      'the hero is not in the usual exit row: check that rows count from the top, and are not swapped with columns',
    isWon(lot.value) && `the hero ${lot.value.hero} is already at the exit`,
  ].filter((each) => typeof each === 'string');
  return ok({ config: { ...configOf(lot.value), ...(isUsual ? {} : { hero: lot.value.hero }) }, notes, doubt });
}
