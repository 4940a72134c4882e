import type { Site, State } from '@puzzle/merge-core';
import { CellGrid } from '@puzzle/three-kit';
import { Mesh, MeshLambertMaterial, type Ray } from 'three';
import type { BoardState } from '../board/board-state';
import type { MergeKit, Theme } from '../theme';
import { boardBounds } from './camera';
import { buildingMaterial, ModelBatches } from './model-batches';
import { pickBuilding } from './pick-building';
import { Pictures } from './pictures';
import { type Ghost, Tiles } from './tiles';
import { Tray } from './tray';

/** Draws a board in a theme. */
export class BoardPicture {
  readonly grid: CellGrid;
  readonly tiles: Tiles;
  readonly tray: Tray;
  readonly pictures: Pictures;

  constructor(
    private readonly kit: MergeKit,
    private readonly theme: Theme,
    boardState: BoardState,
    { settings: { size } }: State,
  ) {
    const { stage } = kit;
    this.grid = new CellGrid({ rows: size, cols: size, plane: 'floor' });
    const [geometries, material] = [theme.tiers.map(({ model }) => model), buildingMaterial()];
    const models = new ModelBatches(geometries, material);
    const matte = new MeshLambertMaterial({ vertexColors: true });
    const base = new Mesh(theme.base.model(this.grid), matte);
    const scene = theme.scene({ kit, base: base.geometry, matte });
    this.tiles = new Tiles(theme, this.grid, boardState);
    this.tray = new Tray(stage, theme);
    this.pictures = new Pictures(stage, theme, this.grid, new ModelBatches(geometries, material), base.clone());
    stage.scene.add(base, models, this.tiles, this.tray.panel);
    stage.frame(boardBounds(this.grid, theme.base, 2.9));
    stage.onFrame((elapsed) => {
      models.begin();
      scene.update(stage.time);
      this.tray.draw(models, stage.time);
      return this.tiles.draw(models, elapsed, stage.time);
    });
  }

  buildingOn(ray: Ray, state: State): Site | undefined {
    return pickBuilding(this.theme, this.grid, state, ray);
  }

  aim(ghost: Ghost | undefined): void {
    this.tiles.ghost = ghost;
    this.kit.stage.invalidate();
  }
}
