import { Object3D, Vector3 } from 'three';
import { type BoardState, STEPS } from '../board/board-state';
import type { Place } from '../rules-types';
import type { PropName } from '../theme';
import { FACE_Z } from './board-model';
import type { Frame } from './draw-pieces';
import { drawTeleporters } from './draw-teleporters';
import { drawTreasure } from './draw-treasure';

export { coverCells } from './draw-treasure';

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
const CREAM = 0xfff0c0;
const NIGHT = 0x0a0420;
const PALE_BLUE = 0xbff0ff;
/** What stands on a tile is this much smaller, so that every tile that a goal counts is in view. */
const ON_TILE = 0.8;
const PIPS = { height: 0.16, solid: true };
const PIPS_BACKING = { height: 0.21, solid: true };

const pose = new Object3D();
const spot = new Vector3();

/** Under plain gravity, whether pieces come in anywhere but at the top of every column. */
function hasSprings({ cells }: BoardState): boolean {
  return cells[0].some((_, col) => {
    const slots = cells.map((row) => row[col]).filter(({ hole }) => !hole);
    return slots.some(({ spawn }, depth) => spawn !== (depth === 0));
  });
}

/** Arrows where pieces come in, and with `streaming` more that run along the gaps between them. */
function drawFlow({ boardState, grid, over, time }: Frame, streaming: boolean): void {
  const down = STEPS[boardState.gravity];
  const style = { turn: Math.atan2(-down.row, down.col), solid: true };
  const drift = ((time * 0.7 + 0.5) % 1) - 0.5;
  const isSlot = (row: number, col: number): boolean => boardState.cells[row]?.[col]?.hole === false;
  boardState.visit(({ spawn, hole }, { row, col }) => {
    if (hole) return;
    if (streaming && isSlot(row + 1, col) && isSlot(row, col + 1) && isSlot(row + 1, col + 1)) {
      grid.toWorld({ row: row + 0.5 + down.row * drift * 0.6, col: col + 0.5 + down.col * drift * 0.6 }, spot);
      over.put('chevron', spot, 0.22, PALE_BLUE, 0.85 * Math.cos(Math.PI * drift), style);
    }
    if (!spawn) return;
    grid.toWorld({ row: row - down.row * 0.54, col: col - down.col * 0.54 }, spot);
    over.put('disc', spot, 0.44, NIGHT, 0.9, style);
    over.put('chevron', spot, 0.3, PALE_BLUE, 1, style);
  });
}

/** A pip for each layer of a tile, in the corner that pieces leave free. */
function drawLayers({ grid, over }: Frame, { row, col }: Place, layers: number): void {
  const width = PIPS.height * layers;
  grid.toWorld({ row: row + 0.39, col: col + 0.46 - width / 2 }, spot).setZ(FACE_Z + 0.1);
  over.put('pill', spot, width + 0.07, NIGHT, 0.72, PIPS_BACKING);
  over.put('pips', spot, width, CREAM, 1, PIPS);
}

/** All that stays on a cell while pieces come and go. */
export function drawFixtures(frame: Frame, signs: Signs): void {
  const { theme, boardState, grid, models, over, time } = frame;
  const down = STEPS[boardState.gravity];
  const turn = Math.atan2(-down.row, down.col);
  const edgeOf = ({ row, col }: Place, cells: number): Vector3 =>
    grid.toWorld({ row: row + down.row * cells, col: col + down.col * cells });
  const put = (name: PropName, place: Place, z: number, size = 1, color?: number): void => {
    grid.toWorld(place, pose.position).setZ(z);
    pose.scale.setScalar(size);
    models.putProp(name, pose, color);
  };

  boardState.visit((cell, place) => {
    if (cell.hole) return;
    const room = cell.tiles ? ON_TILE : 1;
    if (cell.tiles) put('tile', place, FACE_Z, 1, theme.tileColors?.[cell.tiles - 1]);
    if (cell.tiles > 1) drawLayers(frame, place, cell.tiles);
    if (cell.block) put(`block${cell.block}` as PropName, place, 0, room);
    if (cell.chained) put('chain', place, 0);
    if (cell.growth) {
      const { sprouting } = signs;
      const size = sprouting?.row === place.row && sprouting.col === place.col ? sprouting.size : 1;
      put('growth', place, 0, room * size * (1 + 0.03 * Math.sin(time * 2.5 + place.row + place.col)));
    }
    if (signs.exits && cell.exit) {
      const at = edgeOf(place, 0.6 + 0.03 * Math.sin(time * 4));
      over.put('disc', at, 0.5, WHITE, 1, { solid: true });
      over.put('disc', at, 0.42, 0x12a347, 1, { solid: true });
      over.put('chevron', at, 0.26, WHITE, 1, { turn });
    }
  });

  if (signs.gravity || hasSprings(boardState)) drawFlow(frame, signs.gravity);
  drawTeleporters(frame);
  for (const cells of signs.treasures.values())
    if (boardState.at(cells[0]).treasure !== null) drawTreasure(frame, cells);
}
