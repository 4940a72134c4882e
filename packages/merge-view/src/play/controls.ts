import { t } from '@lingui/core/macro';
import { type Signal, signal } from '@preact/signals';
import { cells, type OpenState, type Place, preview } from '@puzzle/merge-core';
import { type CellGrid, type Controls, type Gesture, type ScreenPoint, samePlace } from '@puzzle/three-kit';
import type { MergeBoard } from '../board/board-view';
import type { Standing } from '../theme';
import type { MergeApp } from './game';
import { type Risk, riskInWords, riskOf } from './risk';

/** A press on a building becomes a drag once it has gone this far, and into another cell. */
const DRAG_PX = 24;
/** A second tap that comes sooner is half of a double tap, and confirms nothing. */
const DELIBERATE_MS = 400;
/** How long a hidden cell stays uncovered. */
const UNCOVERED_MS = 4000;

/** A risky placement that has been pressed once. It holds only for the state that it was pressed in. */
export interface Warning {
  readonly cell: Place;
  readonly risk: Risk;
  readonly state: OpenState;
  readonly time: number;
}

/**
 * Turns fingers and keys into placements: the ghost follows the pointer, and letting go builds.
 * A tap on a building never builds. If it hides an empty cell, the tap uncovers that cell for a second tap.
 * A risky placement takes a second press too.
 */
export class MergeControls implements Controls {
  private readonly lastWarning: Signal<Warning | undefined> = signal(undefined);
  private aimed?: Place;
  private uncovered?: { readonly cell: Place; readonly time: number };

  constructor(
    private readonly app: MergeApp,
    private readonly board: MergeBoard,
  ) {}

  get grid(): CellGrid {
    return this.board.picture.grid;
  }

  /** A signal's value. */
  get warning(): Warning | undefined {
    const warning = this.lastWarning.value;
    return warning?.state === this.app.state ? warning : undefined;
  }

  /** Plays the piece in hand on a cell that takes it, or tells what stands there. */
  tap({ row, col }: Place): void {
    const { state, turns } = this.app;
    const move = { type: 'place', row, col } as const;
    const risk = riskOf(state, move);
    if (risk && !samePlace(this.warning?.cell, move)) {
      this.warn({ row, col }, risk);
      return;
    }
    this.dropChoice();
    const cell = cells(state)[row][col];
    if (preview(state, move).ok) turns.play(move);
    else if (cell.type !== 'empty' && cell.type !== 'blocked') this.board.effects.identify({ ...cell, row, col });
  }

  dropChoice(): void {
    this.lastWarning.value = undefined;
    this.focus(undefined);
  }

  /** Swaps the piece in hand with the stored one. */
  store(): void {
    const { state, turns } = this.app;
    if (!state.stored.length || !turns.beginInput()) return;
    const aimed = this.aimed;
    turns.play({ type: 'store' });
    this.focus(aimed);
  }

  /** Shows the ghost on a cell, or else where a warning is. Returns whether it could stand on that cell. */
  focus(cell: Place | undefined): boolean {
    const { state } = this.app;
    if (cell && !samePlace(cell, this.warning?.cell)) this.lastWarning.value = undefined;
    const shown = cell ?? this.warning?.cell;
    const move = shown && ({ type: 'place', row: shown.row, col: shown.col } as const);
    const outcome = move && preview(state, move);
    this.aimed = cell;
    this.uncovered = undefined;
    this.board.picture.aim(
      move && outcome?.ok ? { row: move.row, col: move.col, piece: state.queue[0], preview: outcome.value } : undefined,
    );
    return Boolean(cell && outcome?.ok);
  }

  hover(point: ScreenPoint | undefined): void {
    if (point && this.isUncovered(point)) return;
    const standing = point && this.coverAt(point);
    this.aim(point, standing ? this.targetOn(standing) : point && this.cellUnder(point));
  }

  press(start: ScreenPoint): Gesture | undefined {
    const { tray } = this.board.picture;
    const carrying = tray.holds(start);
    const startCell = this.cellUnder(start);
    const isDeliberate = (first?: { time: number }): boolean =>
      first !== undefined && performance.now() - first.time >= DELIBERATE_MS;
    const reachesBehind = this.isUncovered(start) && isDeliberate(this.uncovered);
    const tooSoon = !isDeliberate(this.warning) && this.warning?.cell;
    let standing = carrying || reachesBehind ? undefined : this.coverAt(start);
    const targetAt = (point: ScreenPoint): Place | undefined =>
      standing ? this.targetOn(standing) : this.cellUnder(point);
    this.aim(start, targetAt(start), carrying);
    if (!carrying && !standing && !startCell) return undefined;
    return {
      move: (point) => {
        const distance = Math.hypot(point.x - start.x, point.y - start.y);
        if (distance > DRAG_PX && !samePlace(startCell, this.cellUnder(point))) standing = undefined;
        this.aim(point, targetAt(point), carrying);
      },
      cancel: () => this.aim(undefined, undefined),
      release: (point) => {
        const cell = targetAt(point);
        this.aim(undefined, undefined);
        if (carrying && tray.holdsDepot(point)) this.store();
        else if (cell && !(tooSoon && samePlace(cell, tooSoon))) this.tap(cell);
        else if (!cell && standing) this.lookBehind(standing, startCell);
      },
    };
  }

  private warn(cell: Place, risk: Risk): void {
    const { kit, state } = this.app;
    this.lastWarning.value = { cell, risk, state, time: performance.now() };
    this.focus(cell);
    kit.sound.play('warn');
    kit.notices.say(`${riskInWords(risk)} ${t`Press again to go ahead.`}`);
  }

  private aim(point: ScreenPoint | undefined, cell: Place | undefined, carrying = false): void {
    const { kit } = this.app;
    const { tray } = this.board.picture;
    const before = this.aimed;
    const fits = this.focus(cell);
    if (fits && before && !samePlace(cell, before)) kit.sound.play('aim');
    tray.carried = carrying && !fits ? point : undefined;
    kit.canvas.style.cursor = fits ? 'pointer' : point && tray.holds(point) ? 'grab' : '';
  }

  /** Only a remover is played on what stands on the board. */
  private targetOn(standing: Standing): Place | undefined {
    return this.app.state.queue[0] === 'remover' ? standing : undefined;
  }

  /**
   * What takes a press in place of the cell under it. Nothing does where that cell has a warning, or has what a
   * remover is most likely meant for.
   */
  private coverAt(point: ScreenPoint): Standing | undefined {
    const { state } = this.app;
    const cell = this.cellUnder(point);
    const type = cell && cells(state)[cell.row][cell.col].type;
    const isObstacle = state.queue[0] === 'remover' && (type === 'rubble' || type === 'wanderer');
    return isObstacle || (cell && samePlace(cell, this.warning?.cell)) ? undefined : this.standingAt(point);
  }

  private lookBehind(standing: Standing, behind: Place | undefined): void {
    const { effects } = this.board;
    effects.identify(standing);
    const isHidden = behind && this.standingAt(this.app.kit.stage.toScreen(this.grid.touchPoint(behind)));
    if (!isHidden || !this.focus(behind)) return;
    const uncovered = { cell: behind, time: performance.now() };
    this.uncovered = uncovered;
    effects.offerHiddenCell(standing);
    setTimeout(() => this.uncovered === uncovered && this.focus(undefined), UNCOVERED_MS);
  }

  /** The ghost goes when the board is replaced, and the cell is then covered again. */
  private isUncovered(point: ScreenPoint): boolean {
    return this.board.picture.tiles.ghost !== undefined && samePlace(this.uncovered?.cell, this.cellUnder(point));
  }

  private standingAt(point: ScreenPoint): Standing | undefined {
    return this.board.picture.standingOn(this.app.kit.stage.rayThrough(point), this.app.state);
  }

  private cellUnder(point: ScreenPoint): Place | undefined {
    const place = this.grid.locate(this.app.kit.stage.rayThrough(point));
    return place && this.grid.cellAt(place);
  }
}
