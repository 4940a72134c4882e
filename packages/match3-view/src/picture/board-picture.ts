import { computed, effect, type Signal, signal } from '@preact/signals';
import { CellGrid, Ease } from '@puzzle/three-kit';
import { Group, Mesh, Object3D, Vector3 } from 'three';
import type { BoardState } from '../board/board-state';
import type { Move, Piece, Place, State } from '../rules-types';
import type { Match3Kit, Scene, Theme } from '../theme';
import { buildBoard, FACE_Z } from './board-model';
import { BoardPen } from './board-pen';
import { ARRIVAL_ROOM, drawArrivals } from './draw-arrivals';
import { coverCells, drawFixtures, type Signs } from './draw-fixtures';
import { drawMechanics } from './draw-mechanics';
import { drawPieces } from './draw-pieces';
import { Flashes } from './flashes';
import { ModelBatches } from './model-batches';
import { Moments } from './moments';
import { Pictures } from './pictures';
import { Sprites } from './sprites';

/** In cells, round the board: its rim, and the signs above and below. */
const MARGIN = { x: 0.24, y: 0.36 };
const FIREWORKS = 12;

const gridFor = ({ rows, cols }: State): CellGrid => new CellGrid({ rows, cols, plane: 'wall' });

/** Draws a board in a theme. */
export class BoardPicture {
  readonly grid: Signal<CellGrid>;
  /** Piece ids. */
  readonly selected = signal<number | undefined>(undefined);
  readonly pressed = signal<number | undefined>(undefined);
  readonly hint = signal<Move | undefined>(undefined);
  readonly flashes: Flashes;
  readonly moments: Moments;
  readonly pictures: Pictures;
  readonly pen: BoardPen;
  private readonly root = new Group();
  private readonly models: ModelBatches;
  private readonly board: Mesh;
  private readonly under = new Sprites(false);
  private readonly over = new Sprites(true);
  private readonly scene: Scene;
  private readonly pointer = new Vector3();
  /** Treasures on their way up to the player. */
  private readonly raised = new Set<Object3D>();
  private signs: Signs = { treasures: new Map(), exits: false, gravity: false };
  private chapter = 0;

  constructor(
    private readonly kit: Match3Kit,
    private readonly theme: Theme,
    private readonly boardState: BoardState,
    state: State,
  ) {
    const { stage } = kit;
    this.grid = signal(gridFor(state));
    this.models = new ModelBatches(theme, stage.quality.peek());
    this.board = new Mesh(undefined, theme.board.material ?? this.models.opaque);
    this.moments = new Moments(stage.motion);
    this.pen = new BoardPen(this.models, { under: this.under, over: this.over, moments: this.moments });
    this.flashes = new Flashes(this.over, this.moments, () => this.grid.value);
    this.pictures = new Pictures(stage, theme, boardState);
    this.scene = theme.scene(kit);
    stage.renderer.transmissionResolutionScale = 0.5;
    stage.scene.add(this.root.add(this.board, this.models, this.under, this.over));
    stage.onFrame(() => this.draw());
    effect(() => {
      this.models.quality = stage.quality.value;
    });
    // A scene may change with the screen, and nothing else draws a frame when one dialog follows another.
    const screen = computed(() => kit.screen);
    for (const mark of [this.selected, this.pressed, screen]) mark.subscribe(() => stage.invalidate());
  }

  readonly colorOf = (piece: Piece): number => {
    if (piece.type === 'special') return this.models.colorOf(piece.special === 'bomb' ? 'shell' : 'rocket');
    return this.models.colorOf(
      piece.type === 'gem' ? piece.color : piece.type === 'custom' ? piece.mechanic : piece.type,
    );
  };

  /** Builds the board that the board now holds. */
  lay(state: State, chapter: number): void {
    const grid = gridFor(state);
    const treasures = new Map<number, Place[]>();
    this.boardState.visit(({ treasure }, place) => {
      if (treasure !== null) treasures.set(treasure, [...(treasures.get(treasure) ?? []), place]);
    });
    const exits = state.goals.some(({ type }) => type === 'item');
    this.signs = { treasures, exits, gravity: state.nextTurn !== null || state.gravity !== 'down' };
    this.chapter = chapter;
    this.grid.value = this.pen.grid = grid;
    this.pictures.refresh();
    this.selected.value = this.hint.value = undefined;
    this.moments.clear();
    this.raised.clear();
    this.root.position.set(0, 0, 0);
    this.board.geometry.dispose();
    this.board.geometry = buildBoard(this.boardState.cells, grid, this.theme.board);
    const [x, y] = [grid.cols / 2 + MARGIN.x, grid.rows / 2 + MARGIN.y];
    const signs = this.boardState.arrivals.length ? ARRIVAL_ROOM : 0;
    const [top, bottom] = [y + signs, y + (this.signs.gravity ? signs : 0)];
    this.kit.stage.frame([new Vector3(-x, top, FACE_Z), new Vector3(x, top, FACE_Z), new Vector3(x, -bottom, 0)]);
  }

  /** Pops the pieces in, from the top left. */
  sweepIn(): void {
    const { motion, reducedMotion } = this.kit.stage;
    if (reducedMotion.peek()) return;
    for (const drawn of this.boardState.drawnPieces.values()) {
      drawn.size = 0;
      const options = { delay: (drawn.row + drawn.col) * 16, ease: Ease.backOut };
      motion.tween(220, (size) => Object.assign(drawn, { size }), options);
    }
  }

  pointAt(place: Place): void {
    this.grid.value.toWorld(place, this.pointer);
  }

  burst(at: Place, color: number, strength: number): void {
    this.scene.burst(this.grid.value.toWorld(at).setZ(0.4), color, strength);
  }

  shake(cells: number): void {
    const { motion, reducedMotion } = this.kit.stage;
    const jolt = (age: number): void => {
      this.root.position.set(Math.sin(age * 19), Math.cos(age * 27), 0).multiplyScalar(cells * (1 - age));
    };
    if (!reducedMotion.peek()) motion.tween(300, jolt, { key: this.root });
  }

  sprout(place: Place): void {
    const sprouting = { ...place, size: 0 };
    this.signs.sprouting = sprouting;
    this.kit.stage.motion.tween(340, (size) => Object.assign(sprouting, { size }), { ease: Ease.backOut });
  }

  async raiseTreasure(cells: readonly Place[]): Promise<void> {
    const pose = new Object3D();
    coverCells(this.grid.value, cells, pose);
    const [start, size] = [pose.position.clone(), Math.max(1.4, Math.min(pose.scale.x, pose.scale.y))];
    const rise = (age: number): void => {
      pose.position.set(start.x, start.y + 5 * age ** 5, 2);
      pose.scale.setScalar(size * Math.min(1.2, 0.6 + 4 * age, 5 * (1 - age)));
      pose.rotation.y = 0.5 * Math.sin(age * 9);
    };
    rise(0);
    this.raised.add(pose);
    await this.kit.stage.motion.tween(1000, rise, { ease: Ease.linear });
    this.raised.delete(pose);
  }

  async celebrate(): Promise<void> {
    const { motion, reducedMotion } = this.kit.stage;
    const { rows, cols } = this.grid.value;
    for (let shot = 0; shot < FIREWORKS && !reducedMotion.peek(); shot++) {
      const at = { row: Math.random() * (rows - 1), col: Math.random() * (cols - 1) };
      const { color } = this.theme.gems[shot % this.theme.gems.length];
      this.burst(at, color, 3);
      this.flashes.ring(at, 1.5, color);
      await motion.wait(110);
    }
  }

  private draw(): void {
    const { theme, boardState, models, under, over, colorOf, pointer, chapter, pen } = this;
    const { time } = this.kit.stage;
    const marks = { selected: this.selected.value, pressed: this.pressed.value, hint: this.hint.value };
    const frame = { theme, boardState, grid: this.grid.value, models, under, over, time, colorOf, ...marks };
    for (const layer of [models, under, over]) layer.begin();
    this.scene.update({ time, pointer, sprites: under, grid: frame.grid, chapter });
    drawFixtures(frame, this.signs);
    drawPieces(frame);
    pen.time = time;
    drawMechanics(pen, boardState, theme.mechanics ?? []);
    drawArrivals(pen, theme, boardState);
    for (const pose of this.raised) models.putProp('treasure', pose);
    this.moments.draw(pen);
  }
}
