import { fail, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { type Config, choicesShape } from './config';
import { EMPTY, MAX_SIDE, MIN_SIDE, WALL } from './lot';
import { NAME, nameCell } from './notation';
import { type Choices, lotOf } from './parse-lot';
import { cellsUnder, type Place, type Vehicle } from './vehicle';
import { configOf } from './write-board';

/** A board as data. */
export interface BoardParts extends Choices {
  readonly rows: number;
  readonly cols: number;
  readonly vehicles: readonly Vehicle[];
  readonly walls?: readonly Place[];
}

const whole = (min: number): z.ZodMiniInt => z.int().check(z.minimum(min), z.maximum(MAX_SIDE));

function partsSchema(): z.ZodMiniType<BoardParts> {
  const place = { row: whole(0), col: whole(0) };
  const id = z.string().check(z.regex(new RegExp(`^${NAME}$`), 'must be one to three letters or digits'));
  return z.strictObject({
    rows: whole(MIN_SIDE),
    cols: whole(MIN_SIDE),
    vehicles: z.array(z.object({ id, ...place, length: whole(2), axis: z.enum(['horizontal', 'vertical']) })),
    walls: z.optional(z.array(z.object(place))),
    ...choicesShape,
  }) as z.ZodMiniType<BoardParts>;
}

/** Made on first use, so that a bundle without `boardFrom` has none. */
let schema: z.ZodMiniType<BoardParts> | undefined;

const nameOf = (id: string): string => (id === WALL ? 'a wall' : `vehicle ${id}`);

/** Writes a vehicle into the cells of a grid, or says why it cannot stand there. */
export function putOn(cells: string[], cols: number, vehicle: Vehicle): string | undefined {
  const { id, row, col, length, axis } = vehicle;
  const rows = cells.length / cols;
  const [down, across] = axis === 'vertical' ? [length, 1] : [1, length];
  if (row + down > rows || col + across > cols)
    return `${nameOf(id)} is off the board of ${rows} rows and ${cols} columns`;
  if (id !== WALL && cells.includes(id)) return `two vehicles have the name ${id}`;
  for (const cell of cellsUnder(vehicle, cols)) {
    if (cells[cell] !== EMPTY) return `${nameOf(id)} overlaps ${nameOf(cells[cell])} at ${nameCell(cell, cols)}`;
    cells[cell] = id;
  }
  return undefined;
}

/** The config of a board that is given as a list of vehicles, such as `vehicles(state)` gives. */
export function boardFrom(parts: BoardParts): Result<Config> {
  schema ??= partsSchema();
  const checked = validate(schema, parts, 'parts', 'invalid-board');
  if (!checked.ok) return checked;
  const { rows, cols, vehicles, walls = [] } = checked.value;
  const cells: string[] = Array(rows * cols).fill(EMPTY);
  const wallPieces = walls.map((wall): Vehicle => ({ ...wall, id: WALL, length: 1, axis: 'horizontal' }));
  for (const each of [...vehicles, ...wallPieces]) {
    const error = putOn(cells, cols, each);
    if (error) return fail('invalid-board', error);
  }
  const lot = lotOf({ rows, cols, cells }, checked.value);
  return lot.ok ? ok(configOf(lot.value)) : lot;
}
