import { Vector3 } from 'three';
import { STEPS } from '../board/board-state';
import type { Place } from '../rules-types';
import { type Frame, SHADOW_Z } from './draw-pieces';

const WHITE = 0xffffff;
const DARK = 0x0a0420;
const COLORS = [0x20e8ff, 0xff7ce4, 0xff9a2e, 0x8cff3c, 0xffee55, 0x9c94ff, 0xff5c5c, 0xffffff];

type Pair = readonly [entrance: Place, outlet: Place];

const spot = new Vector3();

/** Teleporters that carry pieces the same way are one gate, with one colour and one trail. */
function gatesOf({ boardState }: Frame): Pair[][] {
  const gates = new Map<string, Pair[]>();
  boardState.visit(({ teleportTo }, place) => {
    if (!teleportTo) return;
    const leap = `${teleportTo.row - place.row} ${teleportTo.col - place.col}`;
    gates.set(leap, [...(gates.get(leap) ?? []), [place, teleportTo]]);
  });
  return [...gates.values()];
}

/**
 * A mouth on one edge of a cell: dark where pieces go in (`side` 1) and bright where they come out (-1).
 * It has a pip for each count of its gate's number, so that colour is not the only clue.
 */
function drawMouth({ grid, boardState, under, over, time }: Frame, cell: Place, side: number, gate: number): Vector3 {
  const color = COLORS[gate % COLORS.length];
  const { row, col } = STEPS[boardState.gravity];
  const turn = Math.atan2(-row, col);
  const at = grid.toWorld({ row: cell.row + row * side * 0.53, col: cell.col + col * side * 0.53 });
  const oval = (depth: number, width: number, ink: number): void =>
    over.put('disc', at, depth, ink, 1, { turn, height: width, solid: true });

  under.put('frame', grid.toWorld(cell, spot).setZ(SHADOW_Z), 1.06, color, 0.85);
  over.put('glow', at, 1.1, color, 0.75 + 0.2 * Math.sin(time * 3), { turn, height: 1.6 });
  oval(0.46, 1.12, DARK);
  oval(0.38, 1.04, color);
  oval(0.24, 0.84, side > 0 ? DARK : WHITE);
  const pips = (gate % 4) + 1;
  for (let pip = 0; pip < pips; pip++) {
    const along = (pip - (pips - 1) / 2) * 0.17;
    spot.set(at.x + row * along, at.y + col * along, 0);
    over.put('chevron', spot, 0.17, side > 0 ? WHITE : DARK, 1, { turn, solid: true });
  }
  return at;
}

/** Arrows that run from one mouth to the other, on a thread behind the pieces. */
function drawTrail({ under, over, time }: Frame, from: Vector3, to: Vector3, color: number): void {
  const length = from.distanceTo(to);
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  under.put('beam', spot.lerpVectors(from, to, 0.5).setZ(SHADOW_Z), length * 1.1, color, 1, { turn, height: 0.3 });
  const arrows = Math.ceil(length * 0.7);
  for (let arrow = 0; arrow < arrows; arrow++) {
    const along = (arrow + ((time * 0.8 + 0.5) % 1)) / arrows;
    const opacity = Math.min(1, 2 * length * Math.min(along, 1 - along));
    spot.lerpVectors(from, to, along);
    over.put('disc', spot, 0.34, DARK, 0.8 * opacity, { solid: true });
    over.put('disc', spot, 0.27, color, opacity, { solid: true });
    over.put('chevron', spot, 0.18, DARK, opacity, { turn, solid: true });
  }
}

export function drawTeleporters(frame: Frame): void {
  for (const [gate, pairs] of gatesOf(frame).entries()) {
    for (const [index, [entrance, outlet]] of pairs.entries()) {
      const [from, to] = [drawMouth(frame, entrance, 1, gate), drawMouth(frame, outlet, -1, gate)];
      if (index === pairs.length >> 1) drawTrail(frame, from, to, COLORS[gate % COLORS.length]);
    }
  }
}
