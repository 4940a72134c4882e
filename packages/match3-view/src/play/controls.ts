import { t } from '@lingui/core/macro';
import type { CellGrid, Controls, Gesture, ScreenPoint } from '@puzzle/three-kit';
import type { Match3Board } from '../board/board-view';
import type { Boosters } from '../boosters/boosters';
import type { Move, Place } from '../rules-types';
import type { View } from '../ui/view';
import type { Match3App } from './game';

/** In cells. */
const SWIPE = 0.33;

/** A piece that is held this long says what it is. */
const HOLD_MS = 500;

/** Turns swipes, taps and keys into actions. */
export class Match3Controls implements Controls {
  private readonly app: Match3App;
  private readonly board: Match3Board;

  constructor(private readonly view: View) {
    this.app = view.app;
    this.board = view.board;
  }

  private get boosters(): Boosters | undefined {
    return this.view.extras.peek()?.boosters;
  }

  get grid(): CellGrid {
    return this.board.picture.grid.value;
  }

  hover(point: ScreenPoint | undefined): void {
    const place = point && this.pointAt(point);
    const cell = place && this.grid.cellAt(place);
    this.app.kit.canvas.style.cursor = cell && this.board.boardState.drawnAt(cell) ? 'pointer' : '';
  }

  /** Selects a piece, swaps the selected one with a neighbour, fires a special, or brings the hammer down. */
  tap(cell: Place): void {
    const { boardState, picture } = this.board;
    const tapped = boardState.drawnAt(cell);
    const chosen = boardState.drawnPieces.get(picture.selected.value ?? -1);
    picture.pointAt(cell);
    const booster = this.boosters?.chosen.peek();
    if (booster === 'hammer') this.boosters?.use({ use: 'hammer', at: cell });
    else if (chosen && tapped && Math.abs(chosen.row - cell.row) + Math.abs(chosen.col - cell.col) === 1)
      this.swap({ from: { row: Math.round(chosen.row), col: Math.round(chosen.col) }, to: cell });
    else if (booster !== 'swap' && this.firesAtATap(cell)) this.app.turns.play({ tap: cell });
    else this.select(cell);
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
    let held = false;
    const hold = setTimeout(() => {
      held = this.explain(cell);
    }, HOLD_MS);
    picture.pressed.value = boardState.drawnAt(cell)?.piece.id;

    const move = (next: ScreenPoint): void => {
      const place = this.pointAt(next);
      if (swiped || !place) return;
      const [down, right] = [place.row - start.row, place.col - start.col];
      if (Math.max(Math.abs(down), Math.abs(right)) < SWIPE) return;
      swiped = true;
      cancel();
      const step =
        Math.abs(down) > Math.abs(right) ? { row: Math.sign(down), col: 0 } : { row: 0, col: Math.sign(right) };
      if (boardState.drawnAt(cell)) this.push(cell, step);
    };
    const cancel = (): void => {
      clearTimeout(hold);
      picture.pressed.value = undefined;
    };
    const release = (last: ScreenPoint): void => {
      move(last);
      cancel();
      if (swiped) return;
      // A hold never fires a special. It selects it, so that two specials can be swapped without a drag.
      if (held && this.firesAtATap(cell)) this.select(cell);
      else this.tap(cell);
    };
    return { move, release, cancel };
  }

  dropChoice(): void {
    this.board.picture.selected.value = undefined;
  }

  private swap(move: Move): void {
    this.dropChoice();
    if (this.boosters?.chosen.peek() === 'swap') this.boosters.use({ use: 'swap', ...move });
    else this.app.turns.play(move);
  }

  private select(cell: Place): void {
    const { sound, notices } = this.app.kit;
    const { boardState, picture } = this.board;
    const id = boardState.drawnAt(cell)?.piece.id;
    const wasSelected = id === picture.selected.value;
    const { chained } = boardState.at(cell);
    picture.selected.value = wasSelected || chained ? undefined : id;
    if (id === undefined || wasSelected) return;
    sound.play(chained ? 'refuse' : 'select');
    notices.say(chained ? t`That piece is chained.` : t`Selected. Choose a neighbour.`);
  }

  private firesAtATap(cell: Place): boolean {
    const { piece, chained } = this.board.boardState.at(cell);
    return (
      this.app.deal.config.firing === 'tap' && !chained && (piece?.type === 'special' || piece?.type === 'clearer')
    );
  }

  /** Says what is on a cell, and returns whether there was anything to say. */
  private explain(cell: Place): boolean {
    const lesson = this.boosters?.chosen.peek() ? undefined : this.board.lessons.explainCell(cell);
    if (!lesson) return false;
    const { name, text, picture } = lesson;
    this.app.kit.notices.show({
      text: t`${name}. ${text}`,
      get picture(): string {
        return picture();
      },
    });
    return true;
  }

  private pointAt(point: ScreenPoint): Place | undefined {
    const place = this.grid.locate(this.app.kit.stage.rayThrough(point));
    if (place) this.board.picture.pointAt(place);
    return place;
  }
}
