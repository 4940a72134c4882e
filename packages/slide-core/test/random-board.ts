import type { Random } from '@puzzle/engine';
import { boardFrom, type Config, type Exit, type Place, unwrap, type Vehicle } from '../src/index';

export interface Shape {
  readonly rows: number;
  readonly cols: number;
  readonly exit: Exit;
  /** The most vehicles. There are fewer if no more fit. */
  readonly count: number;
  /** The lengths to draw from. A piece of length 1 is a wall. */
  readonly lengths: readonly number[];
}

/** A board with pieces dropped at random, but none that could never leave the hero's lane. */
export function randomBoard({ rows, cols, exit, count, lengths }: Shape, random: Random): Config {
  const taken = new Set<number>();
  const vehicles: Vehicle[] = [];
  const walls: Place[] = [];
  const under = ({ row, col, length, axis }: Vehicle): number[] =>
    Array.from({ length }, (_, along) => row * cols + col + along * (axis === 'vertical' ? cols : 1));
  const park = (piece: Vehicle): void => {
    for (const cell of under(piece)) taken.add(cell);
    if (piece.length === 1) walls.push({ row: piece.row, col: piece.col });
    else vehicles.push(piece);
  };

  const isUpright = exit === 'top' || exit === 'bottom';
  const [along, across] = isUpright ? [rows, cols] : [cols, rows];
  const [lane, behind] = [random.below(across), random.below(Math.ceil((along - 2) / 3))];
  const start = exit === 'right' || exit === 'bottom' ? behind : along - 2 - behind;
  const [row, col] = isUpright ? [start, lane] : [lane, start];
  const hero: Vehicle = { id: 'X', row, col, length: 2, axis: isUpright ? 'vertical' : 'horizontal' };
  park(hero);

  for (let tries = 0; tries < 20 * count && vehicles.length < count; tries++) {
    const axis = random.below(2) ? 'vertical' : 'horizontal';
    const length = random.pick(lengths);
    const piece: Vehicle = {
      id: `V${vehicles.length}`,
      row: random.below(rows),
      col: random.below(cols),
      length,
      axis,
    };
    const fits = axis === 'vertical' ? piece.row + length <= rows : piece.col + length <= cols;
    const staysInLane = (length === 1 || axis === hero.axis) && (isUpright ? piece.col : piece.row) === lane;
    const isLateWall = length === 1 && tries > count;
    if (fits && !staysInLane && !isLateWall && !under(piece).some((cell) => taken.has(cell))) park(piece);
  }
  return unwrap(boardFrom({ rows, cols, exit, hero: hero.id, vehicles, walls }));
}
