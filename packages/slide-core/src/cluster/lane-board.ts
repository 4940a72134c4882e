import { heroOf, type Lot } from '../lot';
import { laneOf, startOf, type Vehicle } from '../vehicle';
import { FIRST_COLUMN, fillings, jointsOf, LANES } from './lanes';

const HERO = 'A';

/** Without X, which would become the hero, and O, which reads as an empty cell. */
export const OTHER_LETTERS = 'BCDEFGHIJKLMNPQRSTUVWYZ';

/** A board of up to 8×8 with no names. Its exit is on the right, and its hero is the last vehicle in `heroRow`. */
export interface LaneBoard {
  readonly rows: number;
  readonly cols: number;
  readonly heroRow: number;
  /** For each lane, bit `n` is set when one vehicle covers its cells `n` and `n + 1`. */
  readonly joints: number[];
  /** The cells with a wall, counted row by row. */
  readonly walls: readonly number[];
}

export const laneIndexOf = (vehicle: Vehicle): number =>
  laneOf(vehicle) + (vehicle.axis === 'vertical' ? FIRST_COLUMN : 0);

export function laneBoardOf(lot: Lot): LaneBoard {
  const joints: number[] = Array(LANES).fill(0);
  for (const vehicle of lot.vehicles) joints[laneIndexOf(vehicle)] |= jointsOf(startOf(vehicle), vehicle.length);
  return { rows: lot.rows, cols: lot.cols, heroRow: heroOf(lot).row, joints, walls: lot.walls };
}

/** Letters the vehicles in reading order after the hero, so that a board has one spelling. It takes up to 24. */
export function lotFrom({ rows, cols, heroRow, joints, walls }: LaneBoard): Lot {
  const { byJoints, runs } = fillings();
  const lanes = joints.map((bits, lane) =>
    runs[byJoints[bits]].map(
      ({ start, length }): Vehicle =>
        lane < FIRST_COLUMN
          ? { id: HERO, row: lane, col: start, length, axis: 'horizontal' }
          : { id: HERO, row: start, col: lane - FIRST_COLUMN, length, axis: 'vertical' },
    ),
  );
  const hero = lanes[heroRow].splice(-1);
  const others = lanes
    .flat()
    .sort((a, b) => a.row - b.row || a.col - b.col)
    .map((vehicle, order) => ({ ...vehicle, id: OTHER_LETTERS[order] }));
  return { rows, cols, size: Math.max(rows, cols), exit: 'right', hero: HERO, vehicles: [...hero, ...others], walls };
}
