import type { Place } from '@puzzle/match3-core';
import { type Gesture, type ScreenPoint, trackPointer } from '@puzzle/three-kit';
import type { Match3 } from './match3';

/** In cells. */
const SWIPE = 0.33;
const HURRY = 6;

/** Turns swipes, taps and keys into swaps. */
export class Controls {
  constructor(private readonly game: Match3) {
    const { canvas } = game.kit;
    const cancel = trackPointer(canvas, {
      press: (point) => this.press(point),
      hover: (point) => {
        const place = point && this.pointAt(point);
        const cell = place && game.view.grid.value.cellAt(place);
        canvas.style.cursor = cell && game.tableau.actorAt(cell) ? 'pointer' : '';
      },
    });
    game.session.onOpen(cancel);
  }

  /** Selects a piece, or swaps the selected one with a neighbour. */
  tap(cell: Place): void {
    const { game } = this;
    const { tableau, view, kit } = game;
    if (this.skipEnding()) return;
    const tapped = tableau.actorAt(cell);
    const chosen = tableau.actors.get(view.selected.value ?? -1);
    view.pointAt(cell);
    if (chosen && tapped && Math.abs(chosen.row - cell.row) + Math.abs(chosen.col - cell.col) === 1) {
      game.swap({ from: { row: Math.round(chosen.row), col: Math.round(chosen.col) }, to: cell });
      return;
    }
    const choosable = tapped !== chosen && !tableau.at(cell).chained;
    view.selected.value = choosable ? tapped?.piece.id : undefined;
    if (!tapped || tapped === chosen) return;
    kit.sound.play(choosable ? 'select' : 'refuse');
    kit.notices.say(choosable ? 'Selected. Choose a neighbour.' : 'That piece is chained.');
  }

  /** Swaps a cell with the one a step away. Returns whether there is such a cell. */
  push(from: Place, step: Place): boolean {
    const to = this.game.view.grid.value.cellAt({ row: from.row + step.row, col: from.col + step.col });
    if (to) this.game.swap({ from, to });
    return !!to;
  }

  /** Once the game is decided, a tap hurries what is left to see. */
  private skipEnding(): boolean {
    const over = this.game.state.status !== 'playing';
    if (over) this.game.kit.stage.motion.speed = HURRY;
    return over;
  }

  private press(point: ScreenPoint): Gesture | undefined {
    const { view, tableau } = this.game;
    const start = this.pointAt(point);
    const cell = start && view.grid.value.cellAt(start);
    if (this.skipEnding() || !start || !cell) return undefined;
    let swiped = false;
    view.pressed.value = tableau.actorAt(cell)?.piece.id;

    const move = (next: ScreenPoint): void => {
      const place = this.pointAt(next);
      if (swiped || !place) return;
      const [down, right] = [place.row - start.row, place.col - start.col];
      if (Math.max(Math.abs(down), Math.abs(right)) < SWIPE) return;
      swiped = true;
      view.pressed.value = undefined;
      const step =
        Math.abs(down) > Math.abs(right) ? { row: Math.sign(down), col: 0 } : { row: 0, col: Math.sign(right) };
      if (tableau.actorAt(cell)) this.push(cell, step);
    };
    const cancel = (): void => {
      view.pressed.value = undefined;
    };
    const release = (last: ScreenPoint): void => {
      move(last);
      cancel();
      if (!swiped) this.tap(cell);
    };
    return { move, release, cancel };
  }

  private pointAt(point: ScreenPoint): Place | undefined {
    const { view, kit } = this.game;
    const place = view.grid.value.locate(kit.stage.rayThrough(point));
    if (place) view.pointAt(place);
    return place;
  }
}
