import { computed } from '@preact/signals';
import { cells, slideRange, unwrap, type Vehicle } from '@puzzle/slide-core';
import { type Gesture, type Place, type ScreenPoint, trackPointer } from '@puzzle/three-kit';
import { Drag } from './drag';
import { along, slideOnto } from './lane';
import type { Parking } from './parking';
import { nameOf, vehicleIn } from './words';

/** Turns drags, taps and keys into slides. */
export class Controls {
  private readonly cancelGesture: () => void;

  constructor(private readonly game: Parking) {
    const { canvas } = game.kit;
    this.cancelGesture = trackPointer(canvas, {
      press: (point) => this.press(point),
      hover: (point) => {
        canvas.style.cursor = point && this.vehicleAt(this.cellUnder(point)) ? 'grab' : '';
      },
    });
    // A drag does not outlive the position that it began in, nor go on behind a dialog.
    computed(() => game.kit.screen ?? game.state).subscribe(this.cancelGesture);
  }

  /** Selects a vehicle, or sends the selected one to an empty cell. */
  tap(cell: Place | undefined): void {
    const { selected, state, kit } = this.game;
    if (state.status !== 'playing') return;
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
    kit.notices.say(`${nameOf(state, tapped.id)} selected. Choose an empty cell in its lane.`);
  }

  /** Slides the vehicle on a cell by one step. Returns whether it moved. */
  push(cell: Place, step: Place): boolean {
    const vehicle = this.vehicleAt(cell);
    return !!vehicle && along(vehicle, step) !== 0 && this.drive(vehicle, along(vehicle, step));
  }

  private drive(vehicle: Vehicle, by: number): boolean {
    const { game } = this;
    if (game.state.status !== 'playing') return false;
    this.cancelGesture();
    const moved = game.slide({ piece: vehicle.id, by });
    if (moved) game.kit.sound.play('slide', 0.6);
    else {
      game.view.bump(vehicle, Math.sign(by));
      game.kit.notices.say('The way is blocked.');
    }
    return moved;
  }

  private press(point: ScreenPoint): Gesture | undefined {
    const { game } = this;
    if (game.state.status !== 'playing') {
      game.view.hurry();
      return undefined;
    }
    const place = this.placeUnder(point);
    const cell = this.cellUnder(point);
    const vehicle = this.vehicleAt(cell);
    return vehicle && place && cell ? this.grab(vehicle, place, cell) : { release: () => this.tap(cell) };
  }

  private grab(vehicle: Vehicle, grabbed: Place, cell: Place): Gesture {
    const { game } = this;
    const { state, view, kit } = game;
    const drag = new Drag(unwrap(slideRange(state, vehicle.id)), along(vehicle, grabbed));
    const slideToExit = vehicle.id === state.hero ? state.size - vehicle.length - vehicle.col : undefined;
    let held = true;

    const letGo = (by: number): void => {
      if (!held) return;
      held = false;
      if (by !== 0) game.slide({ piece: vehicle.id, by });
      else view.cars.settle(vehicle.id);
    };
    const move = (point: ScreenPoint): void => {
      const place = this.placeUnder(point);
      if (!held || !place) return;
      const before = drag.offset;
      const hit = drag.moveTo(along(vehicle, place));
      if (drag.isTap) return;
      game.selected.value = undefined;
      view.drag(vehicle, drag.offset, drag.offset - before);
      if (drag.offset === slideToExit) letGo(slideToExit);
      else if (hit) view.bump(vehicle, hit);
    };

    view.cars.hold(vehicle.id, 0);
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
    return this.game.view.grid.value.locate(this.game.kit.stage.rayThrough(point));
  }

  private cellUnder(point: ScreenPoint): Place | undefined {
    const place = this.placeUnder(point);
    return place && this.game.view.grid.value.cellAt(place);
  }

  private vehicleAt(place: Place | undefined): Vehicle | undefined {
    const { state } = this.game;
    const cell = place && cells(state)[place.row][place.col];
    return cell?.type === 'vehicle' ? vehicleIn(state, cell.id) : undefined;
  }
}
