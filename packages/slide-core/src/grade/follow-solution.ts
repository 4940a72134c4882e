import { ok, type Result } from '@puzzle/engine';
import { gridOf, heroOf, type Lot } from '../lot';
import { rangeIn } from '../slide-range';
import { shifted, type Vehicle } from '../vehicle';

/** The optimum of a position. */
export type MovesLeft = (lot: Lot) => Result<number>;

/** What a player meets along a shortest solution. */
export interface Course {
  /** The moves that back the hero away from the exit, or put a vehicle in its way. */
  readonly awayMoves: number;
  /** The share of the slides on offer that shorten the solution, as a mean over its moves. */
  readonly helpfulShare: number;
}

interface Slide {
  readonly piece: string;
  readonly lot: Lot;
  readonly isAway: boolean;
}

const isInWay = ({ axis, row, col, length }: Vehicle, hero: Vehicle): boolean =>
  axis === 'vertical' && col > hero.col && row <= hero.row && hero.row < row + length;

/** Leaves out the vehicle that slid last, since a player has just chosen its place. */
function slidesFrom(lot: Lot, lastPiece: string | undefined): Slide[] {
  const grid = gridOf(lot);
  const hero = heroOf(lot);
  const slides: Slide[] = [];
  for (const [index, vehicle] of lot.vehicles.entries()) {
    if (vehicle.id === lastPiece) continue;
    const { min, max } = rangeIn(grid, lot, vehicle);
    for (let by = min; by <= max; by++) {
      if (by === 0) continue;
      const moved = shifted(vehicle, by);
      const isAway = vehicle === hero ? by < 0 : isInWay(moved, hero) && !isInWay(vehicle, hero);
      slides.push({ piece: vehicle.id, lot: { ...lot, vehicles: lot.vehicles.with(index, moved) }, isAway });
    }
  }
  return slides;
}

/** Plays a board that faces right in its optimum of `moves`, and moves away from the goal only when it must. */
export function followSolution(start: Lot, moves: number, movesLeft: MovesLeft): Result<Course> {
  let last: Slide | undefined;
  let awayMoves = 0;
  let shares = 0;
  for (let left = moves; left > 0; left--) {
    const slides = slidesFrom(last?.lot ?? start, last?.piece);
    const helpful: Slide[] = [];
    for (const slide of slides) {
      const after = movesLeft(slide.lot);
      if (!after.ok) return after;
      if (after.value < left) helpful.push(slide);
    }
    last = helpful.find(({ isAway }) => !isAway) ?? helpful[0];
    if (last.isAway) awayMoves++;
    shares += helpful.length / slides.length;
  }
  return ok({ awayMoves, helpfulShare: moves ? shares / moves : 1 });
}
