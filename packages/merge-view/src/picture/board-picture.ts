import type { OpenState } from '@puzzle/merge-core';
import type { CellGrid } from '@puzzle/three-kit';
import { type Camera, MathUtils, type OrthographicCamera, type Ray } from 'three';
import type { BoardState } from '../board/board-state';
import type { HandState } from '../board/hand-state';
import { type MergeKit, planOf, type Scene, type Standing, type Theme } from '../theme';
import { FROM_CORNER } from './camera';
import { Layout, type Setting } from './layout';
import type { Light } from './light';
import { ModelBatches, modelMaterial } from './model-batches';
import { pickStanding } from './pick-standing';
import { Pictures } from './pictures';
import { type Ghost, Tiles } from './tiles';
import { Traffic } from './traffic';
import { Tray } from './tray';

/** How long the light would take from full day to dusk. */
const SUNSET_MS = 2500;
/** The room that is kept above the far tiles, for towers and the sky. A short screen gives some of it to the tiles. */
const HEADROOM = { roomy: 2.9, short: 1.3 };
const SHORT_SCREEN = '(max-height: 700px)';

/** Draws a board in a theme. */
export class BoardPicture {
  readonly tiles: Tiles;
  readonly tray: Tray;
  readonly pictures: Pictures;
  /** How far the city has grown, from 0 to 1. The evening and the traffic follow it. */
  private growth = 0;
  private readonly light: Light = { evening: { value: 0 } };
  private readonly shortScreen = matchMedia(SHORT_SCREEN);
  private readonly models: ModelBatches;
  private readonly traffic: Traffic;
  private readonly scene: Scene;

  constructor(
    private readonly kit: MergeKit,
    private readonly theme: Theme,
    private readonly boardState: BoardState,
    hand: HandState,
    layout: Layout,
  ) {
    const { stage } = kit;
    const { light } = this;
    const material = modelMaterial(light);
    this.models = new ModelBatches(theme, material);
    this.traffic = new Traffic(theme.car, material);
    this.scene = theme.scene({ kit, light, material });
    this.scene.show(layout);
    this.tiles = new Tiles(theme, boardState, this.models, light, layout);
    this.tray = new Tray(stage, theme, hand, this.models);
    this.pictures = new Pictures(stage, theme, material, light);
    stage.scene.add(this.models, this.traffic, this.tiles, this.tray.panel);
    stage.onFrame((elapsed) => this.draw(elapsed));
    this.shortScreen.addEventListener('change', () => this.frame(), { signal: kit.lifetime });
  }

  get layout(): Layout {
    return this.tiles.layout;
  }

  get canvas(): HTMLCanvasElement {
    return this.kit.stage.renderer.domElement;
  }

  get grid(): CellGrid {
    return this.layout.grid;
  }

  /** Call it once the board state has been reset. The land is rebuilt only if it differs. */
  show(state: OpenState, setting: Setting, growth: number): void {
    const { stage } = this.kit;
    const layout = new Layout(planOf(state), setting);
    if (layout.key !== this.layout.key) this.scene.show(layout);
    Object.assign(this.tiles, { layout, ghost: undefined, ripple: undefined });
    this.pictures.chapter = layout.chapter;
    this.growth = this.light.evening.value = growth;
    this.traffic.route(this.boardState.pieces.values(), true);
    layout.viewpoint.aim(stage.camera as OrthographicCamera);
    this.frame();
  }

  /** Call it whenever the pieces have come to rest. */
  grow(growth: number): void {
    this.growth = growth;
    this.traffic.route(this.boardState.pieces.values(), false);
    this.kit.stage.invalidate();
  }

  standingOn(ray: Ray, state: OpenState): Standing | undefined {
    return pickStanding(this.theme, this.grid, state, ray);
  }

  aim(ghost: Ghost | undefined): void {
    this.tiles.ghost = ghost;
    this.kit.stage.invalidate();
  }

  /** Draws the city over the whole canvas, with no tray or marks. The canvas is redrawn before the player sees it. */
  drawPlain(camera: Camera): void {
    const { stage } = this.kit;
    this.light.evening.value = this.growth;
    this.models.begin();
    this.tiles.draw(SUNSET_MS, stage.time, true);
    this.tray.panel.visible = false;
    stage.renderer.render(stage.scene, camera);
    this.tray.panel.visible = true;
    stage.repaint();
  }

  private frame(): void {
    const { layout } = this;
    // The classic board has few enough tiles to keep its towers in view on any screen.
    const isShort = this.shortScreen.matches && layout.viewpoint !== FROM_CORNER;
    this.kit.stage.frame(layout.bounds(this.theme.base, isShort ? HEADROOM.short : HEADROOM.roomy));
  }

  private draw(elapsed: number): boolean {
    const { time, reducedMotion } = this.kit.stage;
    const { evening } = this.light;
    const isStill = reducedMotion.peek();
    const step = isStill ? 1 : elapsed / SUNSET_MS;
    evening.value = MathUtils.clamp(this.growth, evening.value - step, evening.value + step);
    this.models.begin();
    this.scene.update(time);
    this.tray.draw(time);
    const isTrafficEasing = this.traffic.draw(this.layout, this.growth, isStill ? Infinity : elapsed, time);
    return this.tiles.draw(elapsed, time) || isTrafficEasing;
  }
}
