import { t } from '@lingui/core/macro';
import type { CellGrid, Controls, Gesture, ScreenPoint } from '@puzzle/three-kit';
import type { Match3Board } from '../board/board-view';
import type { Move, Place } from '../rules-types';
import type { Match3App } from './game';

/** In cells. */
const SWIPE = 0.33;

/** Turns swipes, taps and keys into swaps. */
export class Match3Controls implements Controls {
  constructor(
    private readonly app: Match3App,
    private readonly board: Match3Board,
  ) {}

  get grid(): CellGrid {
    return this.board.picture.grid.value;
  }

  hover(point: ScreenPoint | undefined): void {
    const place = point && this.pointAt(point);
    const cell = place && this.grid.cellAt(place);
    this.app.kit.canvas.style.cursor = cell && this.board.boardState.drawnAt(cell) ? 'pointer' : '';
  }

  /** Selects a piece, or swaps the selected one with a neighbour. */
  tap(cell: Place): void {
    const { kit } = this.app;
    const { boardState, picture } = this.board;
    const tapped = boardState.drawnAt(cell);
    const chosen = boardState.drawnPieces.get(picture.selected.value ?? -1);
    picture.pointAt(cell);
    if (chosen && tapped && Math.abs(chosen.row - cell.row) + Math.abs(chosen.col - cell.col) === 1) {
      this.swap({ from: { row: Math.round(chosen.row), col: Math.round(chosen.col) }, to: cell });
      return;
    }
    const choosable = tapped !== chosen && !boardState.at(cell).chained;
    picture.selected.value = choosable ? tapped?.piece.id : undefined;
    if (!tapped || tapped === chosen) return;
    kit.sound.play(choosable ? 'select' : 'refuse');
    kit.notices.say(choosable ? t`Selected. Choose a neighbour.` : t`That piece is chained.`);
  }

  /** Swaps a cell with the one a step away. Returns whether there is such a cell. */
  push(from: Place, step: Place): boolean {
    const to = this.grid.cellAt({ row: from.row + step.row, col: from.col + step.col });
    if (to) this.swap({ from, to });
    return !!to;
  }

  press(point: ScreenPoint): Gesture | undefined {
    const { picture, boardState } = this.board;
    const start = this.pointAt(point);
    const cell = start && this.grid.cellAt(start);
    if (!start || !cell) return undefined;
    let swiped = false;
    picture.pressed.value = boardState.drawnAt(cell)?.piece.id;

    const move = (next: ScreenPoint): void => {
      const place = this.pointAt(next);
      if (swiped || !place) return;
      const [down, right] = [place.row - start.row, place.col - start.col];
      if (Math.max(Math.abs(down), Math.abs(right)) < SWIPE) return;
      swiped = true;
      picture.pressed.value = undefined;
      const step =
        Math.abs(down) > Math.abs(right) ? { row: Math.sign(down), col: 0 } : { row: 0, col: Math.sign(right) };
      if (boardState.drawnAt(cell)) this.push(cell, step);
    };
    const cancel = (): void => {
      picture.pressed.value = undefined;
    };
    const release = (last: ScreenPoint): void => {
      move(last);
      cancel();
      if (!swiped) this.tap(cell);
    };
    return { move, release, cancel };
  }

  private swap(move: Move): void {
    this.board.picture.selected.value = undefined;
    this.app.turns.play(move);
  }

  private pointAt(point: ScreenPoint): Place | undefined {
    const place = this.grid.locate(this.app.kit.stage.rayThrough(point));
    if (place) this.board.picture.pointAt(place);
    return place;
  }
}
