import type { CellGrid } from '@puzzle/three-kit';
import { Box3, Object3D, Vector3 } from 'three';
import { STEPS } from '../board/board-state';
import type { Place } from '../rules-types';
import type { PropName } from '../theme';
import { FACE_Z } from './board-model';
import { type Frame, SHADOW_Z } from './draw-pieces';
import { drawTeleporters } from './draw-teleporters';

/** What a level shows besides its cells. */
export interface Signs {
  /** The cells of each treasure, by its number. */
  readonly treasures: ReadonlyMap<number, readonly Place[]>;
  readonly exits: boolean;
  readonly gravity: boolean;
  /** Growth that is still coming up, and how far it has got. */
  sprouting?: Place & { size: number };
}

const WHITE = 0xffffff;
const GOLD = 0xffd34d;
const PALE_BLUE = 0xbff0ff;
/** A tile over treasure is smaller, so that gold shows round it. */
const OVER_TREASURE = 0.84;

const pose = new Object3D();
const spot = new Vector3();

/** Sets a pose that stretches a model one unit wide over some cells. */
export function coverCells(grid: CellGrid, cells: readonly Place[], target: Object3D): void {
  const bounds = new Box3().setFromPoints(cells.map((cell) => grid.toWorld(cell)));
  bounds.getCenter(target.position);
  bounds.getSize(target.scale).addScalar(1);
}

/** Arrows where pieces come in, and more that stream along the gaps between them. */
function drawGravity({ boardState, grid, over, time }: Frame): void {
  const down = STEPS[boardState.gravity];
  const style = { turn: Math.atan2(-down.row, down.col), solid: true };
  const drift = ((time * 0.7 + 0.5) % 1) - 0.5;
  const isSlot = (row: number, col: number): boolean => boardState.cells[row]?.[col]?.hole === false;
  boardState.visit(({ spawn, hole }, { row, col }) => {
    if (hole) return;
    if (isSlot(row + 1, col) && isSlot(row, col + 1) && isSlot(row + 1, col + 1)) {
      grid.toWorld({ row: row + 0.5 + down.row * drift * 0.6, col: col + 0.5 + down.col * drift * 0.6 }, spot);
      over.put('chevron', spot, 0.22, PALE_BLUE, 0.85 * Math.cos(Math.PI * drift), style);
    }
    if (!spawn) return;
    grid.toWorld({ row: row - down.row * 0.54, col: col - down.col * 0.54 }, spot);
    over.put('disc', spot, 0.44, 0x0a0420, 0.9, style);
    over.put('chevron', spot, 0.3, PALE_BLUE, 1, style);
  });
}

/** It lies flat under its tiles, and twinkles through them. */
function drawTreasure({ grid, models, over, time }: Frame, cells: readonly Place[]): void {
  coverCells(grid, cells, pose);
  const { position, scale } = pose;
  position.z = FACE_Z + 0.02;
  scale.z = 0.1;
  models.putProp('treasure', pose);
  for (let corner = 0; corner < 4; corner++) {
    spot.set((corner & 1 ? 1 : -1) * (scale.x / 2 - 0.1), (corner & 2 ? 1 : -1) * (scale.y / 2 - 0.1), 0);
    over.put('glint', spot.add(position), 0.5 + 0.2 * Math.sin(time * 2.5 + corner * 2), GOLD, 1);
  }
}

/** All that stays on a cell while pieces come and go. */
export function drawFixtures(frame: Frame, signs: Signs): void {
  const { theme, boardState, grid, models, under, over, time } = frame;
  const down = STEPS[boardState.gravity];
  const turn = Math.atan2(-down.row, down.col);
  const edgeOf = ({ row, col }: Place, cells: number): Vector3 =>
    grid.toWorld({ row: row + down.row * cells, col: col + down.col * cells });
  const layerColor = theme.props.tile?.color ?? WHITE;
  const put = (name: PropName, place: Place, z: number, size = 1, color?: number): void => {
    grid.toWorld(place, pose.position).setZ(z);
    pose.scale.setScalar(size);
    models.putProp(name, pose, color);
  };

  boardState.visit((cell, place) => {
    if (cell.hole) return;
    const spread = cell.treasure === null ? 1 : OVER_TREASURE;
    if (cell.tiles) put('tile', place, FACE_Z, spread, theme.tileColors?.[cell.tiles - 1]);
    for (let layer = 1; layer < cell.tiles; layer++) {
      under.put('frame', grid.toWorld(place, spot).setZ(SHADOW_Z), (1.2 - 0.16 * layer) * spread, layerColor, 0.5);
    }
    if (cell.block) put(`block${cell.block}` as PropName, place, 0);
    if (cell.chained) put('chain', place, 0);
    if (cell.growth) {
      const { sprouting } = signs;
      const size = sprouting?.row === place.row && sprouting.col === place.col ? sprouting.size : 1;
      put('growth', place, 0, size * (1 + 0.03 * Math.sin(time * 2.5 + place.row + place.col)));
    }
    if (signs.exits && cell.exit) {
      const at = edgeOf(place, 0.6 + 0.03 * Math.sin(time * 4));
      over.put('disc', at, 0.5, WHITE, 1, { solid: true });
      over.put('disc', at, 0.42, 0x12a347, 1, { solid: true });
      over.put('chevron', at, 0.26, WHITE, 1, { turn });
    }
  });

  if (signs.gravity) drawGravity(frame);
  drawTeleporters(frame);
  for (const cells of signs.treasures.values())
    if (boardState.at(cells[0]).treasure !== null) drawTreasure(frame, cells);
}
