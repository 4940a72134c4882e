import { type Signal, signal } from '@preact/signals';
import type { Move, State } from '@puzzle/slide-core';
import { CellGrid } from '@puzzle/three-kit';
import type { BoardState } from '../board/board-state';
import { vehicleIn } from '../board/lane';
import { BOARD_REACH, type Scene, type SlideKit, type Theme } from '../theme';
import { followViewSetting } from './camera';
import { Markings } from './markings';
import { ModelBatches } from './model-batches';
import { Pictures } from './pictures';

function gridFor({ size }: State): CellGrid {
  const pitch = (2 * BOARD_REACH) / size;
  return new CellGrid({ rows: size, cols: size, pitch, plane: 'floor', lift: 0.36 * pitch });
}

/** Draws a board in a theme. */
export class BoardPicture {
  readonly grid: Signal<CellGrid>;
  readonly pictures: Pictures;
  readonly scene: Scene;
  readonly models: ModelBatches;
  private readonly markings: Markings;

  constructor(
    private readonly kit: SlideKit,
    theme: Theme,
    private readonly boardState: BoardState,
    state: State,
  ) {
    const { stage } = kit;
    this.grid = signal(gridFor(state));
    this.models = new ModelBatches(theme);
    this.markings = new Markings(theme.ground);
    this.scene = theme.scene({
      kit,
      batches: this.models.batches,
      shade: (area, strength) => this.markings.shade(area, strength),
    });
    this.pictures = new Pictures(stage, theme, this.scene);
    stage.scene.add(this.models, this.markings);
    stage.onFrame(() => this.draw());
    followViewSetting(kit);
  }

  /** Builds the board that `boardState` now holds. For `steadyLooks`, see `chooseLooks`. */
  lay(state: State, chapter: number, steadyLooks = false): void {
    const grid = gridFor(state);
    const { z } = grid.toWorld(vehicleIn(state, state.hero) ?? { row: 0, col: 0 });
    this.grid.value = grid;
    this.scene.lay(chapter, state.size, { z, width: grid.pitch });
    this.models.chooseLooks(state, this.boardState.all, chapter, steadyLooks);
    this.kit.stage.invalidate();
  }

  mark(state: State, selected: string | undefined, hint: Move | undefined): void {
    this.markings.mark(state, selected, hint);
    this.kit.stage.invalidate();
  }

  private draw(): void {
    const { time } = this.kit.stage;
    const { boardState, models, markings } = this;
    models.draw(boardState.all, this.grid.value, markings.selected);
    markings.draw(boardState.all, models.walls, this.grid.value, time);
    this.scene.update(time);
  }
}
