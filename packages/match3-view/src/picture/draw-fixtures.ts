import type { Place } from '@puzzle/match3-core';
import type { CellGrid } from '@puzzle/three-kit';
import { Box3, Object3D, Vector3 } from 'three';
import { STEPS } from '../play/tableau';
import type { PropName } from '../theme';
import { FACE_Z } from './board-model';
import { type Frame, SHADOW_Z } from './draw-pieces';
import type { Sprites } from './sprites';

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
const PORTALS = [0x35e0ff, 0xff9a2e, 0x7dff5c, 0xff5ce1, 0xffee55, 0x8f8bff, 0xff6b6b, 0xffffff];

const pose = new Object3D();
const spot = new Vector3();

/** Sets a pose that stretches a model one unit wide over some cells. */
export function coverCells(grid: CellGrid, cells: readonly Place[], target: Object3D): void {
  const bounds = new Box3().setFromPoints(cells.map((cell) => grid.toWorld(cell)));
  bounds.getCenter(target.position);
  bounds.getSize(target.scale).addScalar(1);
}

/** A glowing mouth, with a pip for each count of its pair's number so that colour is not the only clue. */
function drawPortal(sprites: Sprites, at: Vector3, turn: number, pair: number, time: number): void {
  const color = PORTALS[pair % PORTALS.length];
  const across = { turn: turn + Math.PI / 2 };
  sprites.put('glow', at, 1.5, color, 0.75 + 0.2 * Math.sin(time * 3), { ...across, height: 0.9 });
  sprites.put('disc', at, 1, color, 1, { ...across, height: 0.36, solid: true });
  sprites.put('disc', at, 0.8, 0x0a0420, 1, { ...across, height: 0.22, solid: true });
  const pips = (pair % 4) + 1;
  for (let pip = 0; pip < pips; pip++) {
    const along = (pip - (pips - 1) / 2) * 0.14;
    sprites.put('disc', { x: at.x - Math.sin(turn) * along, y: at.y + Math.cos(turn) * along, z: at.z }, 0.1, WHITE, 1);
  }
}

/** A teleporter's two mouths, and sparks that run from the one to the other. */
function drawTeleporter({ over, time }: Frame, from: Vector3, to: Vector3, turn: number, pair: number): void {
  const sparks = Math.ceil(from.distanceTo(to) * 1.6);
  for (let spark = 0; spark < sparks; spark++) {
    spot.lerpVectors(from, to, (spark + (time % 1)) / sparks);
    over.put('disc', spot, 0.075, PORTALS[pair % PORTALS.length], 0.6);
  }
  drawPortal(over, from, turn, pair, time);
  drawPortal(over, to, turn, pair, time);
}

/** All that stays on a cell while pieces come and go. */
export function drawFixtures(frame: Frame, signs: Signs): void {
  const { theme, tableau, grid, cast, under, over, time } = frame;
  const down = STEPS[tableau.gravity];
  const turn = Math.atan2(-down.row, down.col);
  const edgeOf = ({ row, col }: Place, cells: number): Vector3 =>
    grid.toWorld({ row: row + down.row * cells, col: col + down.col * cells });
  const put = (name: PropName, place: Place, z: number, size = 1, color?: number): void => {
    grid.toWorld(place, pose.position).setZ(z);
    pose.scale.setScalar(size);
    cast.putProp(name, pose, color);
  };
  let pair = 0;

  tableau.visit((cell, place) => {
    if (cell.hole) return;
    if (cell.tiles) put('tile', place, FACE_Z, 1, cell.treasure === null ? theme.tileColors?.[cell.tiles - 1] : GOLD);
    for (let layer = 1; layer < cell.tiles; layer++) {
      under.put('frame', grid.toWorld(place, spot).setZ(SHADOW_Z), 1.2 - 0.16 * layer, WHITE, 0.5);
    }
    if (cell.block) put(`block${cell.block}` as PropName, place, 0);
    if (cell.chained) put('chain', place, 0);
    if (cell.growth) {
      const { sprouting } = signs;
      const size = sprouting?.row === place.row && sprouting.col === place.col ? sprouting.size : 1;
      put('growth', place, 0, size * (1 + 0.03 * Math.sin(time * 2.5 + place.row + place.col)));
    }
    if (cell.teleportTo) drawTeleporter(frame, edgeOf(place, 0.5), edgeOf(cell.teleportTo, -0.5), turn, pair++);
    if (signs.exits && cell.exit) {
      const at = edgeOf(place, 0.6 + 0.03 * Math.sin(time * 4));
      over.put('disc', at, 0.5, WHITE, 1, { solid: true });
      over.put('disc', at, 0.42, 0x12a347, 1, { solid: true });
      over.put('chevron', at, 0.26, WHITE, 1, { turn });
    }
    if (signs.gravity) {
      const drift = (time * 0.6) % 1;
      under.put('chevron', edgeOf(place, drift - 0.5).setZ(SHADOW_Z), 0.8, 0x9fd8ff, 0.22 * Math.sin(Math.PI * drift), {
        turn,
      });
      if (cell.spawn) over.put('chevron', edgeOf(place, -0.58), 0.34, 0xbfe9ff, 0.95, { turn, solid: true });
    }
  });

  for (const cells of signs.treasures.values()) {
    if (tableau.at(cells[0]).treasure === null) continue;
    coverCells(grid, cells, pose);
    pose.position.z = FACE_Z + 0.02;
    pose.scale.z = 0.1;
    cast.putProp('treasure', pose);
  }
}
