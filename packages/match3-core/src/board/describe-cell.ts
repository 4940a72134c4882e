import type { OpenCell } from '../cell';
import { type Level, rosterOf } from '../config/level';
import type { Flow } from '../play/flow';
import { BLOCK, CHAIN, GROWTH } from '../plug-in/roster';
import { HOLE, isPiece } from './code';
import { type Contents, pieceAt, plugInsAt, stateAt, tilesOf } from './contents';
import { buriedAt } from './layout';

/** One cell as the public plain data. */
export function describeCell(level: Level, contents: Contents, flow: Flow, cell: number, id: number): OpenCell {
  const { layout } = level;
  const roster = rosterOf(level);
  const tiles = tilesOf(contents);
  const treasure = buriedAt(layout, tiles, cell);
  const teleporter = layout.teleporters.find(([entrance]) => entrance === cell);
  const mechanics = plugInsAt(roster, contents, cell, false);
  const described = {
    hole: contents.codes[cell] === HOLE,
    piece: isPiece(contents.codes[cell]) ? pieceAt(roster, contents, cell, id) : null,
    chained: stateAt(contents, CHAIN, cell) !== 0,
    block: stateAt(contents, BLOCK, cell) as number,
    growth: stateAt(contents, GROWTH, cell) !== 0,
    tiles: tiles[cell],
    treasure: treasure < 0 ? null : treasure,
    spawn: flow.spawns.includes(cell),
    exit: flow.exits.includes(cell),
    teleportTo: teleporter ? layout.places[teleporter[1]] : null,
  };
  return mechanics ? { ...described, mechanics } : described;
}
