import { cells, type Place, preview } from '@puzzle/merge-core';
import { type CellGrid, type Controls, type Gesture, type ScreenPoint, samePlace } from '@puzzle/three-kit';
import type { MergeBoard } from '../board/board-view';
import type { MergeApp } from './game';

/** Turns fingers and keys into placements: the ghost follows the pointer, and letting go builds. */
export class MergeControls implements Controls {
  private aimed?: Place;

  constructor(
    private readonly app: MergeApp,
    private readonly board: MergeBoard,
  ) {}

  get grid(): CellGrid {
    return this.board.picture.grid;
  }

  /** Builds on an empty cell, or tells what stands on a full one. */
  tap({ row, col }: Place): void {
    const cell = cells(this.app.state)[row][col];
    this.board.picture.aim(undefined);
    if (cell.type === 'building') this.board.effects.identify({ ...cell, row, col });
    else this.app.turns.play({ type: 'place', row, col });
  }

  /** Shows the ghost on a cell, or nowhere. Returns whether it could stand there. */
  focus(cell: Place | undefined): boolean {
    const { state } = this.app;
    const outcome = cell && preview(state, { type: 'place', row: cell.row, col: cell.col });
    const merging = outcome?.ok ? new Set(outcome.value.merges.flat().map(({ id }) => id)) : undefined;
    this.board.picture.aim(cell && merging && { ...cell, tier: state.queue[0], merging });
    return merging !== undefined;
  }

  hover(point: ScreenPoint | undefined, carrying = false): void {
    const { kit } = this.app;
    const { tray } = this.board.picture;
    const cell = point && this.cellUnder(point);
    const fits = this.focus(cell);
    if (fits && this.aimed && !samePlace(cell, this.aimed)) kit.sound.play('aim');
    this.aimed = cell;
    tray.carried = carrying && !fits ? point : undefined;
    kit.canvas.style.cursor = fits ? 'pointer' : point && tray.holds(point) ? 'grab' : '';
  }

  press(start: ScreenPoint): Gesture | undefined {
    const carrying = this.board.picture.tray.holds(start);
    if (!carrying && !this.cellUnder(start)) return undefined;
    this.hover(start, carrying);
    return {
      move: (point) => this.hover(point, carrying),
      cancel: () => this.hover(undefined),
      release: (point) => {
        const cell = this.cellUnder(point);
        this.hover(undefined);
        if (cell) this.tap(cell);
      },
    };
  }

  private cellUnder(point: ScreenPoint): Place | undefined {
    const place = this.grid.locate(this.app.kit.stage.rayThrough(point));
    return place && this.grid.cellAt(place);
  }
}
