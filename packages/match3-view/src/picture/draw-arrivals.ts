import { type BoardState, STEPS } from '../board/board-state';
import { viewOf } from '../mechanics/mechanic-view';
import type { Place } from '../rules-types';
import type { Theme } from '../theme';
import { drawThing } from './draw-thing';
import type { Pen } from './pen';

/** In cells: how much more room the signs need than the board's rim. */
export const ARRIVAL_ROOM = 0.42;
const WHITE = 0xffffff;
const NIGHT = 0x0a0420;
const Z = 0.5;

/** What is still to come waits outside each cell that it may drop in by. */
export function drawArrivals(pen: Pen, theme: Theme, boardState: BoardState): void {
  const coming = boardState.arrivals.filter(({ left }) => left > 0);
  if (!coming.length) return;
  const down = STEPS[boardState.gravity];
  // A phone has no room beside the board, so there the signs lie on its rim.
  const [away, size] = down.row ? [0.84, 1] : [0.56, 0.7];
  const solid = { solid: true, z: Z - 0.25 };
  let sign = 0;
  boardState.visit(({ spawn, piece }, { row, col }) => {
    if (!spawn || !piece) return;
    const thing = coming[sign++ % coming.length];
    const out = (cells: number): Place => ({ row: row - down.row * cells, col: col - down.col * cells });
    const color = pen.colorOf(thing.kind);
    const bob = 0.025 * Math.sin(pen.time * 4 + sign);
    pen.light('disc', out(away), 0.76 * size, color, 1, solid);
    pen.light('disc', out(away), 0.66 * size, NIGHT, 1, solid);
    const view = viewOf(theme, thing.kind);
    if (view?.drawGoal) view.drawGoal(pen, out(away + bob), 0.5 * size, Z);
    else drawThing(pen, theme, thing, out(away + bob), 0.48 * size, Z);
    const tip = out(away - 0.4 * size + bob);
    const style = { solid: true, turn: Math.atan2(-down.row, down.col) };
    pen.light('chevron', tip, 0.32 * size, NIGHT, 1, style);
    pen.light('chevron', tip, 0.24 * size, WHITE, 1, style);
  });
}
