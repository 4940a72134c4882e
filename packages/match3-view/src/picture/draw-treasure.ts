import type { CellGrid } from '@puzzle/three-kit';
import { Box3, Object3D, Vector3 } from 'three';
import { type LiveCell, STEPS } from '../board/board-state';
import type { Place } from '../rules-types';
import { FACE_Z } from './board-model';
import type { Frame } from './draw-pieces';
import type { SpriteStyle } from './sprites';

const GOLD = 0xffd34d;
const INK = 0x480c08;
const RED = 0xc81810;
/** Just above a tile. */
const HINT_Z = FACE_Z + 0.1;
/** A chest is flattened, so that all of it lies below the top of a tile. */
const BURIED = { z: FACE_Z + 0.02, depth: 0.08 };

const pose = new Object3D();
const spot = new Vector3();

const BACKING = 0.14;

const stroke = (eighths: number, height = 0.075): SpriteStyle => ({
  height,
  turn: (eighths * Math.PI) / 4,
  solid: true,
});

/** Sets a pose that stretches a model one unit wide over some cells. */
export function coverCells(grid: CellGrid, cells: readonly Place[], target: Object3D): void {
  const bounds = new Box3().setFromPoints(cells.map((cell) => grid.toWorld(cell)));
  bounds.getCenter(target.position);
  bounds.getSize(target.scale).addScalar(1);
}

function drawChest({ grid, models }: Frame, cells: readonly Place[]): void {
  coverCells(grid, cells, pose);
  pose.position.z = BURIED.z;
  pose.scale.z = BURIED.depth;
  models.putProp('treasure', pose);
}

/** Dashes along each side of a cell that is also a side of its treasure, and a cross where four buried cells meet. */
function drawHint({ boardState, grid, under }: Frame, place: Place): void {
  const { treasure } = boardState.at(place);
  const cellAt = (row: number, col: number): LiveCell | undefined =>
    boardState.cells[place.row + row]?.[place.col + col];
  const spotAt = (row: number, col: number): Vector3 =>
    grid.toWorld({ row: place.row + row, col: place.col + col }, spot).setZ(HINT_Z);
  for (const { row, col } of Object.values(STEPS)) {
    if (cellAt(row, col)?.treasure === treasure) continue;
    const at = spotAt(row * 0.45, col * 0.45);
    under.put('pill', at, 1.04, INK, 1, stroke(col * 2, BACKING));
    under.put('dashes', at, 0.94, GOLD, 1, stroke(col * 2));
  }
  if ([cellAt(0, 1), cellAt(1, 0), cellAt(1, 1)].every((cell) => cell?.treasure === treasure && cell.tiles)) {
    for (const eighths of [-1, 1]) under.put('pill', spotAt(0.5, 0.5), 0.48, RED, 1, stroke(eighths, BACKING));
  }
}

/** A chest under its tiles. It shows and twinkles in the cells that are dug, and a dashed line bounds the rest. */
export function drawTreasure(frame: Frame, cells: readonly Place[]): void {
  const { boardState, grid, over, time } = frame;
  const dug = cells.filter((cell) => !boardState.at(cell).tiles);
  for (const cell of cells) if (!dug.includes(cell)) drawHint(frame, cell);
  if (!dug.length) return;
  coverCells(grid, cells, pose);
  // One chest over cells that are not a rectangle would show in cells that hold no treasure.
  const isRectangle = Math.round(pose.scale.x * pose.scale.y) === cells.length;
  for (const part of isRectangle ? [cells] : dug.map((cell) => [cell])) drawChest(frame, part);
  for (const { row, col } of dug) {
    grid.toWorld({ row: row - 0.36, col: col + 0.36 }, spot);
    over.put('glint', spot, 0.55 + 0.15 * Math.sin(time * 2.5 + row + 2 * col), GOLD, 1);
  }
}
