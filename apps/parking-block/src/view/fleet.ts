import { cells, type State, type Vehicle } from '@puzzle/slide-core';
import { Batch, type CellGrid, type Place } from '@puzzle/three-kit';
import { Color, Group } from 'three';
import { middleOf } from '../play/lane';
import type { Car } from './cars';
import { lacquer } from './lacquer';
import { buildModels, CARS, type ModelName, TRUCKS } from './models';

interface Livery {
  readonly model: ModelName;
  readonly color: Color;
  /** Facing left or up. */
  readonly reversed: boolean;
}

export const HERO_RED = new Color(0xf5211b);
const TAXI_YELLOW = 0xffcb1f;
/** No red, which is the hero's alone. */
const PAINTS = [0x2b8cff, 0x4fca45, 0xa25df2, TAXI_YELLOW, 0x16cfc4, 0xff9524, 0xff8fd0, 0x5866f0, 0xb7e02d, 0x7fd4ff];
/** Every cell of the largest board. */
const MOST_OF_A_MODEL = 64;

function liveryOf({ id, length }: Vehicle, hero: string, shift: number): Livery {
  if (id === hero) return { model: 'racer', color: HERO_RED, reversed: false };
  const index = id.charCodeAt(0) + shift;
  const paint = PAINTS[index % PAINTS.length];
  const car = paint === TAXI_YELLOW ? 'taxi' : CARS[index % CARS.length];
  const truck = length > 3 ? 'bus' : TRUCKS[index % TRUCKS.length];
  return { model: length === 2 ? car : truck, color: new Color(paint), reversed: (index * 7) % 5 < 2 };
}

/** Draws the vehicles and roadblocks, a draw call for each model. */
export class Fleet extends Group {
  readonly batches: Record<ModelName, Batch>;
  walls: readonly Place[] = [];
  private readonly liveries = new Map<string, Livery>();
  private readonly tint = new Color();

  constructor() {
    super();
    const material = lacquer();
    const entries = Object.entries(buildModels()).map(([name, model]) => [
      name,
      new Batch(model, material, MOST_OF_A_MODEL),
    ]);
    this.batches = Object.fromEntries(entries);
    this.add(...Object.values(this.batches));
  }

  /** Looks depend on what never changes in a level, so a vehicle keeps its own through a reload. */
  dress(state: State, cars: readonly Car[]): void {
    const shift = cars.reduce(
      (sum, { vehicle }) => sum + (vehicle.axis === 'horizontal' ? vehicle.row : vehicle.col),
      0,
    );
    for (const { vehicle } of cars) this.liveries.set(vehicle.id, liveryOf(vehicle, state.hero, shift));
    this.walls = cells(state).flatMap((line, row) =>
      line.flatMap(({ type }, col) => (type === 'wall' ? { row, col } : [])),
    );
  }

  draw(cars: readonly Car[], grid: CellGrid, selected: string | undefined): void {
    for (const batch of Object.values(this.batches)) batch.begin();
    for (const { vehicle, offset, held, pitch, presence } of cars) {
      const livery = this.liveries.get(vehicle.id);
      if (!livery || presence <= 0) continue;
      const batch = this.batches[livery.model];
      const { position, rotation, scale } = batch.pose;
      const lit = held || vehicle.id === selected;
      const heading = (vehicle.axis === 'vertical' ? -Math.PI / 2 : 0) + (livery.reversed ? Math.PI : 0);
      const modelLength = vehicle.length === 2 || livery.model === 'racer' ? 2 : 3;
      grid.toWorld(middleOf(vehicle, offset), position).setY((lit ? 0.05 : 0) + Math.max(0, 1 - presence) * 1.2);
      rotation.set(0, heading, livery.reversed ? pitch : -pitch);
      scale.set((vehicle.length - 0.2) / (modelLength - 0.2), 1, 1.04).multiplyScalar(grid.pitch * presence);
      batch.put(
        this.tint
          .copy(livery.color)
          .addScalar(lit ? 0.05 : 0)
          .multiplyScalar(lit ? 1.25 : 1),
      );
    }
    const { roadblock } = this.batches;
    for (const wall of this.walls) {
      grid.toWorld(wall, roadblock.pose.position);
      roadblock.pose.scale.setScalar(grid.pitch);
      roadblock.put();
    }
  }
}
