import { cells, type State } from '@puzzle/slide-core';
import { Batch, type CellGrid, type Place } from '@puzzle/three-kit';
import { Color, Group } from 'three';
import type { DrawnVehicle } from '../board/board-state';
import { middleOf } from '../board/lane';
import type { Look, Theme } from '../theme';

/** Every cell of the largest board. */
const MOST_OF_A_MODEL = 144;

/** Draws the vehicles and walls, a draw call for each model. */
export class ModelBatches extends Group {
  readonly batches: Record<string, Batch> = {};
  walls: readonly Place[] = [];
  private readonly looks = new Map<string, Look>();
  private readonly tint = new Color();

  constructor(private readonly theme: Theme) {
    super();
    this.addNewModels();
  }

  /** They share one material, so a model that arrives with a grade needs no new shader. */
  private addNewModels(): void {
    for (const [name, model] of Object.entries(this.theme.models)) {
      if (this.batches[name]) continue;
      this.batches[name] = new Batch(model, this.theme.material, MOST_OF_A_MODEL);
      this.add(this.batches[name]);
    }
  }

  /**
   * Looks depend on what never changes in a level, so a vehicle keeps its own through a reload. With `steadyLooks`
   * they depend on its name alone, so it keeps its own while the board is edited.
   */
  chooseLooks(state: State, cars: readonly DrawnVehicle[], chapter: number, steadyLooks: boolean): void {
    this.addNewModels();
    const shift = (steadyLooks ? [] : cars).reduce(
      (sum, { vehicle }) => sum + (vehicle.axis === 'horizontal' ? vehicle.row : vehicle.col),
      0,
    );
    const { lessonLooks, lookOf } = this.theme;
    for (const { id, length } of cars.map(({ vehicle }) => vehicle)) {
      this.looks.set(id, id === state.hero ? lessonLooks.hero : lookOf(length, id.charCodeAt(0) + shift, chapter));
    }
    this.walls = cells(state).flatMap((line, row) =>
      line.flatMap(({ type }, col) => (type === 'wall' ? { row, col } : [])),
    );
  }

  draw(cars: readonly DrawnVehicle[], grid: CellGrid, selected: string | undefined): void {
    for (const batch of Object.values(this.batches)) batch.begin();
    for (const { vehicle, offset, held, pitch, presence } of cars) {
      const look = this.looks.get(vehicle.id);
      if (!look || presence <= 0) continue;
      const batch = this.batches[look.model];
      const { position, rotation, scale } = batch.pose;
      const lit = held || vehicle.id === selected;
      const heading = (vehicle.axis === 'vertical' ? -Math.PI / 2 : 0) + (look.reversed ? Math.PI : 0);
      grid.toWorld(middleOf(vehicle, offset), position).setY((lit ? 0.05 : 0) + Math.max(0, 1 - presence) * 1.2);
      rotation.set(0, heading, look.reversed ? pitch : -pitch);
      scale.set((vehicle.length - 0.2) / (look.length - 0.2), 1, 1.04).multiplyScalar(grid.pitch * presence);
      batch.put(
        this.tint
          .set(look.color)
          .addScalar(lit ? 0.05 : 0)
          .multiplyScalar(lit ? 1.25 : 1),
      );
    }
    const walls = this.batches[this.theme.lessonLooks.wall.model];
    for (const wall of this.walls) {
      grid.toWorld(wall, walls.pose.position);
      walls.pose.scale.setScalar(grid.pitch);
      walls.put();
    }
  }
}
