import {
  type BoardParts,
  boardFrom,
  create,
  type Place,
  type State,
  unwrap,
  type Vehicle,
  vehicles,
  walls,
} from '@puzzle/slide-core';

export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 12;

/** Clockwise, to bring an exit to the right. */
const QUARTER_TURNS = { right: 0, top: 1, left: 2, bottom: 3 };

interface Shape extends Pick<BoardParts, 'rows' | 'cols' | 'vehicles'> {
  readonly walls: readonly Place[];
}

function turnedClockwise({ rows, cols, ...pieces }: Shape): Shape {
  const turn = (vehicle: Vehicle): Vehicle =>
    vehicle.axis === 'vertical'
      ? { ...vehicle, row: vehicle.col, col: rows - vehicle.row - vehicle.length, axis: 'horizontal' }
      : { ...vehicle, row: vehicle.col, col: rows - vehicle.row - 1, axis: 'vertical' };
  return {
    rows: cols,
    cols: rows,
    vehicles: pieces.vehicles.map(turn),
    walls: pieces.walls.map(({ row, col }) => ({ row: col, col: rows - row - 1 })),
  };
}

/** The walls go above, below and to the left, so that the exit stays on the edge. */
function paddedToSquare(shape: Shape): Shape {
  const size = Math.max(shape.rows, shape.cols, SMALLEST_SIZE);
  const [top, left] = [Math.floor((size - shape.rows) / 2), size - shape.cols];
  const shift = <P extends Place>(place: P): P => ({ ...place, row: place.row + top, col: place.col + left });
  const padding = Array.from({ length: size * size }, (_, cell) => ({
    row: Math.floor(cell / size),
    col: cell % size,
  })).filter(({ row, col }) => row < top || row >= top + shape.rows || col < left);
  return {
    rows: size,
    cols: size,
    vehicles: shape.vehicles.map(shift),
    walls: [...shape.walls.map(shift), ...padding],
  };
}

/** The hero takes the name X, unless it is the usual one already, so that the board's text needs no mark. */
function withUsualHero(all: readonly Vehicle[], hero: string): readonly Vehicle[] {
  if (hero === 'A' && all.every(({ id }) => id !== 'X')) return all;
  const swapped = (id: string): string => (id === hero ? 'X' : id === 'X' ? hero : id);
  return all.map((vehicle) => ({ ...vehicle, id: swapped(vehicle.id) }));
}

/**
 * The same puzzle as the picture can draw it: a square with its exit on the right. It is turned and never mirrored,
 * so that somebody with the real board can turn theirs to match.
 */
export function fitBoard(state: State): State {
  const { rows, cols, hero, exit } = state;
  let shape: Shape = { rows, cols, vehicles: withUsualHero(vehicles(state), hero), walls: walls(state) };
  for (let turn = 0; turn < QUARTER_TURNS[exit]; turn++) shape = turnedClockwise(shape);
  return unwrap(create(unwrap(boardFrom(paddedToSquare(shape)))));
}
