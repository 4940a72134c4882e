import { cells, type Place, preview, type Site } from '@puzzle/merge-core';
import { type CellGrid, type Controls, type Gesture, type ScreenPoint, samePlace } from '@puzzle/three-kit';
import type { MergeBoard } from '../board/board-view';
import type { MergeApp } from './game';

/** A press on a building becomes a drag once it has gone this far, and into another cell. */
const DRAG_PX = 24;
/** A hidden cell takes a second tap between these times. A sooner one is half of a double tap. */
const UNCOVERED_MS = { from: 400, to: 4000 };

/**
 * Turns fingers and keys into placements: the ghost follows the pointer, and letting go builds.
 * A tap on a building never builds. If it hides an empty cell, the tap uncovers that cell for a second tap.
 */
export class MergeControls implements Controls {
  private aimed?: Place;
  private uncovered?: { readonly cell: Place; takesTap: boolean };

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
    this.focus(undefined);
    if (cell.type === 'building') this.board.effects.identify({ ...cell, row, col });
    else this.app.turns.play({ type: 'place', row, col });
  }

  /** Shows the ghost on a cell, or nowhere. Returns whether it could stand there. */
  focus(cell: Place | undefined): boolean {
    const { state } = this.app;
    const outcome = cell && preview(state, { type: 'place', row: cell.row, col: cell.col });
    const merging = outcome?.ok ? new Set(outcome.value.merges.flat().map(({ id }) => id)) : undefined;
    this.uncovered = undefined;
    this.board.picture.aim(cell && merging && { ...cell, tier: state.queue[0], merging });
    return merging !== undefined;
  }

  hover(point: ScreenPoint | undefined): void {
    if (point && this.isUncovered(point)) return;
    this.aim(point && !this.buildingAt(point) ? point : undefined);
  }

  press(start: ScreenPoint): Gesture | undefined {
    const carrying = this.board.picture.tray.holds(start);
    const startCell = this.cellUnder(start);
    let building =
      carrying || (this.isUncovered(start) && this.uncovered?.takesTap) ? undefined : this.buildingAt(start);
    this.aim(building ? undefined : start, carrying);
    if (!carrying && !building && !startCell) return undefined;
    return {
      move: (point) => {
        const distance = Math.hypot(point.x - start.x, point.y - start.y);
        if (distance > DRAG_PX && !samePlace(startCell, this.cellUnder(point))) building = undefined;
        if (!building) this.aim(point, carrying);
      },
      cancel: () => this.aim(undefined),
      release: (point) => {
        const cell = this.cellUnder(point);
        this.aim(undefined);
        if (building) this.tapBuilding(building, startCell);
        else if (cell) this.tap(cell);
      },
    };
  }

  private aim(point: ScreenPoint | undefined, carrying = false): void {
    const { kit } = this.app;
    const { tray } = this.board.picture;
    const cell = point && this.cellUnder(point);
    const fits = this.focus(cell);
    if (fits && this.aimed && !samePlace(cell, this.aimed)) kit.sound.play('aim');
    this.aimed = cell;
    tray.carried = carrying && !fits ? point : undefined;
    kit.canvas.style.cursor = fits ? 'pointer' : point && tray.holds(point) ? 'grab' : '';
  }

  private tapBuilding(building: Site, behind: Place | undefined): void {
    const { effects } = this.board;
    effects.identify(building);
    const isHidden = behind && this.buildingAt(this.app.kit.stage.toScreen(this.grid.touchPoint(behind)));
    if (!isHidden || !this.focus(behind)) return;
    const uncovered = { cell: behind, takesTap: false };
    this.uncovered = uncovered;
    effects.offerHiddenCell(building);
    setTimeout(() => Object.assign(uncovered, { takesTap: true }), UNCOVERED_MS.from);
    setTimeout(() => this.uncovered === uncovered && this.focus(undefined), UNCOVERED_MS.to);
  }

  /** The ghost goes when the board is replaced, and the cell is then covered again. */
  private isUncovered(point: ScreenPoint): boolean {
    return this.board.picture.tiles.ghost !== undefined && samePlace(this.uncovered?.cell, this.cellUnder(point));
  }

  private buildingAt(point: ScreenPoint): Site | undefined {
    return this.board.picture.buildingOn(this.app.kit.stage.rayThrough(point), this.app.state);
  }

  private cellUnder(point: ScreenPoint): Place | undefined {
    const place = this.grid.locate(this.app.kit.stage.rayThrough(point));
    return place && this.grid.cellAt(place);
  }
}
