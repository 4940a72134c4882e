import { effect, untracked } from '@preact/signals';
import type { Place } from '@puzzle/merge-core';
import { type Gesture, type ScreenPoint, samePlace, trackPointer } from '@puzzle/three-kit';
import type { City } from './city';

/** A finger or mouse on the canvas: the ghost follows it, and letting go builds. */
export function followPointer(game: City): void {
  const { kit, view } = game;
  let aimed: Place | undefined;

  const cellUnder = (point: ScreenPoint): Place | undefined => {
    const place = view.grid.locate(kit.stage.rayThrough(point));
    return place && view.grid.cellAt(place);
  };
  const aimAt = (point: ScreenPoint | undefined, carrying = false): void => {
    const cell = point && cellUnder(point);
    const fits = game.aim(cell);
    if (fits && aimed && !samePlace(cell, aimed)) kit.sound.play('aim');
    aimed = cell;
    view.tray.carried = carrying && !fits ? point : undefined;
    kit.canvas.style.cursor = fits ? 'pointer' : point && view.tray.holds(point) ? 'grab' : '';
  };

  const press = (start: ScreenPoint): Gesture | undefined => {
    const carrying = view.tray.holds(start);
    if (game.state.status !== 'playing' || !(carrying || cellUnder(start))) return undefined;
    aimAt(start, carrying);
    return {
      move: (point) => aimAt(point, carrying),
      cancel: () => aimAt(undefined),
      release: (point) => {
        const cell = cellUnder(point);
        aimAt(undefined);
        if (cell) game.tap(cell);
      },
    };
  };

  const cancel = trackPointer(kit.canvas, { press, hover: aimAt });
  game.session.onOpen(cancel);
  // A second finger may open a dialog while the first is on the board.
  effect(() => void (kit.screen && untracked(cancel)));
}
