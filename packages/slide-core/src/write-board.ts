import { usualHero, vehicleFacing } from './hero';
import { EMPTY, heroOf, type Lot, rowsOf, WALL } from './lot';
import { laneOf } from './vehicle';

function signOf(occupant: string): string {
  if (occupant === WALL) return 'x';
  return occupant === EMPTY || /^[A-Z]$/.test(occupant) ? occupant : `[${occupant}]`;
}

const needsNoMark = ({ exit, hero, vehicles }: Lot): boolean => exit === 'right' && hero === usualHero(vehicles);

/** The lines of a board's text. The exit is marked unless it and the hero are the usual ones. */
export function linesOf(lot: Lot): string[] {
  const lines = rowsOf(lot).map((row) => row.map(signOf).join(''));
  if (needsNoMark(lot)) return lines;
  const lane = laneOf(heroOf(lot));
  const edge = (arrow: string): string => `${'='.repeat(lane)}${arrow}`.padEnd(lot.cols, '=');
  if (lot.exit === 'top') return [edge('^'), ...lines];
  if (lot.exit === 'bottom') return [...lines, edge('v')];
  return lines.with(lane, lot.exit === 'left' ? `<${lines[lane]}` : `${lines[lane]}>`);
}

/** A board on one line. Its rows are apart by `/`, unless it is a square with no mark. */
export const oneLineOf = (lot: Lot): string => linesOf(lot).join(lot.rows === lot.cols && needsNoMark(lot) ? '' : '/');

/** The one config of a board. It names the hero only where the text cannot: behind another vehicle in its lane. */
export function configOf(lot: Lot): { readonly board: string; readonly hero?: string } {
  const { vehicles, exit, hero } = lot;
  const isPlain = needsNoMark(lot) || vehicleFacing(vehicles, exit, laneOf(heroOf(lot)))?.id === hero;
  return isPlain ? { board: oneLineOf(lot) } : { board: oneLineOf(lot), hero };
}
