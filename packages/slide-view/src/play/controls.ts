import { t } from '@lingui/core/macro';
import { cells, slideRange, unwrap, type Vehicle } from '@puzzle/slide-core';
import type { CellGrid, Controls, Gesture, Place, ScreenPoint } from '@puzzle/three-kit';
import type { SlideBoard } from '../board/board-view';
import { along, slideOnto, vehicleIn } from '../board/lane';
import type { ThemeWords } from '../theme';
import { Drag } from './drag';
import type { SlideApp } from './game';
import { nameOf } from './speech';

/** Turns drags, taps and keys into slides. */
export class SlideControls implements Controls {
  constructor(
    private readonly app: SlideApp,
    private readonly board: SlideBoard,
    private readonly theme: ThemeWords,
  ) {}

  get grid(): CellGrid {
    return this.board.picture.grid.value;
  }

  hover(point: ScreenPoint | undefined): void {
    this.app.kit.canvas.style.cursor = point && this.vehicleAt(this.cellUnder(point)) ? 'grab' : '';
  }

  /** Selects a vehicle, or sends the selected one to an empty cell. */
  tap(cell: Place | undefined): void {
    const { state, kit } = this.app;
    const { selected } = this.board;
    const tapped = this.vehicleAt(cell);
    const chosen = vehicleIn(state, selected.value);
    const by = chosen && cell && !tapped ? slideOnto(chosen, cell) : undefined;
    if (chosen && by) {
      if (this.drive(chosen, by)) selected.value = undefined;
      return;
    }
    selected.value = tapped === chosen ? undefined : tapped?.id;
    if (!tapped || tapped === chosen) return;
    kit.sound.play(tapped.id === state.hero ? 'honk' : 'grab');
    const vehicle = nameOf(this.theme, state, tapped.id);
    kit.notices.say(t`${vehicle} selected. Choose an empty cell in its lane.`);
  }

  dropChoice(): void {
    this.board.selected.value = undefined;
  }

  /** Slides the vehicle on a cell by one step. Returns whether it moved. */
  push(cell: Place, step: Place): boolean {
    const vehicle = this.vehicleAt(cell);
    return !!vehicle && along(vehicle, step) !== 0 && this.drive(vehicle, along(vehicle, step));
  }

  private drive(vehicle: Vehicle, by: number): boolean {
    const { turns, kit } = this.app;
    const moved = turns.play({ piece: vehicle.id, by });
    if (moved) kit.sound.play('slide', 0.6);
    else {
      this.board.effects.bump(vehicle, Math.sign(by));
      kit.notices.say(t`The way is blocked.`);
    }
    return moved;
  }

  press(point: ScreenPoint): Gesture {
    const place = this.placeUnder(point);
    const cell = this.cellUnder(point);
    const vehicle = this.vehicleAt(cell);
    return vehicle && place && cell ? this.grab(vehicle, place, cell) : { release: () => this.tap(cell) };
  }

  private grab(vehicle: Vehicle, grabbed: Place, cell: Place): Gesture {
    const { state, turns, kit } = this.app;
    const { boardState, effects, selected } = this.board;
    const drag = new Drag(unwrap(slideRange(state, vehicle.id)), along(vehicle, grabbed));
    const slideToExit = vehicle.id === state.hero ? state.size - vehicle.length - vehicle.col : undefined;
    let held = true;

    const letGo = (by: number): void => {
      if (!held) return;
      held = false;
      if (by !== 0) turns.play({ piece: vehicle.id, by });
      else boardState.settle(vehicle.id);
    };
    const move = (point: ScreenPoint): void => {
      const place = this.placeUnder(point);
      if (!held || !place) return;
      const before = drag.offset;
      const hit = drag.moveTo(along(vehicle, place));
      if (drag.isTap) return;
      selected.value = undefined;
      effects.drag(vehicle, drag.offset, drag.offset - before);
      if (drag.offset === slideToExit) letGo(slideToExit);
      else if (hit) effects.bump(vehicle, hit);
    };

    boardState.hold(vehicle.id, 0);
    kit.stage.invalidate();
    return {
      move,
      release: (point) => {
        move(point);
        letGo(drag.slide);
        if (drag.isTap) this.tap(cell);
      },
      cancel: () => letGo(0),
    };
  }

  private placeUnder(point: ScreenPoint): Place | undefined {
    return this.grid.locate(this.app.kit.stage.rayThrough(point));
  }

  private cellUnder(point: ScreenPoint): Place | undefined {
    const place = this.placeUnder(point);
    return place && this.grid.cellAt(place);
  }

  private vehicleAt(place: Place | undefined): Vehicle | undefined {
    const { state } = this.app;
    const cell = place && cells(state)[place.row][place.col];
    return cell?.type === 'vehicle' ? vehicleIn(state, cell.id) : undefined;
  }
}
