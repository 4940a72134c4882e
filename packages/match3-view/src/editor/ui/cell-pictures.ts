import { CellGrid, Portraits, type Stage } from '@puzzle/three-kit';
import { Mesh, Vector3 } from 'three';
import type { Thing } from '../../board/things';
import { viewOf } from '../../mechanics/mechanic-view';
import { buildBoard } from '../../picture/board-model';
import { BoardPen } from '../../picture/board-pen';
import { drawThing } from '../../picture/draw-thing';
import { ModelBatches } from '../../picture/model-batches';
import type { Cell, Place } from '../../rules-types';
import type { Theme } from '../../theme';

/** In cells, round the board and round each thing. The style sheet has the same figures. */
const BOARD_MARGIN = 0.3;
const THING_MARGIN = 0.1;
const PIXELS_A_CELL = { board: 100, thing: 120 };
/** Enough for the open level and the latest of My Levels. */
const BOARDS_KEPT = 24;
const HEAD_ON = { x: 0, y: 0, z: 1 };
const MIDDLE = { row: 0, col: 0 };

/** A plug-in's state on a cell, which is counted from the one that is pictured. */
export type Neighbour = Place & { readonly state: unknown };

const corners = (left: number, top: number, right: number, bottom: number): Vector3[] => [
  new Vector3(left, top, 0),
  new Vector3(right, bottom, 0),
];

/** Pictures of the game's models at the scale of their cells, so that they can be laid over one another. */
export class CellPictures {
  private readonly portraits: Portraits;
  private readonly models: ModelBatches;
  private readonly pen: BoardPen;
  private readonly boards = new Set<string>();

  constructor(
    stage: Stage,
    private readonly theme: Theme,
  ) {
    this.portraits = new Portraits(stage);
    this.models = new ModelBatches(theme, 'low');
    this.pen = new BoardPen(this.models);
  }

  /** How many cells wide and high a thing is. */
  spanOf({ kind }: Thing): number {
    return viewOf(this.theme, kind)?.span ?? 1;
  }

  /** A cover or a badge comes without a gem under it. `beside` lets a floor join up with its neighbours. */
  ofThing(thing: Thing, beside: readonly Neighbour[] = []): string {
    const { pen, theme } = this;
    const view = viewOf(theme, thing.kind);
    const span = this.spanOf(thing);
    const reach = 0.5 + THING_MARGIN * span;
    const frame = corners(-reach, reach, reach + span - 1, 1 - span - reach);
    const side = PIXELS_A_CELL.thing * span;
    return this.portraits.of(JSON.stringify([thing, beside]), [side, side], () => {
      const all = [{ ...MIDDLE, state: thing.state }, ...beside].map((each) => ({ ...each, size: 1, lift: 0 }));
      this.models.begin();
      if (view) view.draw(pen, all);
      else if (thing.kind === 'chain') pen.model('chain', MIDDLE);
      else drawThing(pen, theme, thing, MIDDLE);
      return { model: this.models, from: HEAD_ON, frame };
    });
  }

  /** The slots and the rim of a board. `holes` has a row of flags for each of its rows. */
  ofBoard(holes: readonly (readonly boolean[])[]): string {
    const name = holes.map((row) => row.map(Number).join('')).join();
    const grid = new CellGrid({ rows: holes.length, cols: holes[0].length, plane: 'wall' });
    const [x, y] = [grid.cols / 2 + BOARD_MARGIN, grid.rows / 2 + BOARD_MARGIN];
    this.boards.delete(name);
    for (const old of [...this.boards.add(name)].slice(0, -BOARDS_KEPT)) {
      this.boards.delete(old);
      this.portraits.forget(old);
    }
    const size = [Math.round(2 * x * PIXELS_A_CELL.board), Math.round(2 * y * PIXELS_A_CELL.board)] as const;
    return this.portraits.of(name, size, () => {
      const cells = holes.map((row) => row.map((hole) => ({ hole }) as Cell));
      const { board: style } = this.theme;
      const model = new Mesh(
        buildBoard(cells, grid, { ...style, keel: undefined }),
        style.material ?? this.models.opaque,
      );
      return { model, from: HEAD_ON, frame: corners(-x, y, x, -y), release: () => model.geometry.dispose() };
    });
  }
}
