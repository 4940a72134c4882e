import { type Move, type SlideRange, type State, slideRange, type Vehicle } from '@puzzle/slide-core';
import type { CellGrid, Place } from '@puzzle/three-kit';
import { Decals, type Footprint } from '@puzzle/three-kit';
import type { DrawnVehicle } from '../board/board-state';
import { middleOf, reachedBy, vehicleIn } from '../board/lane';
import type { Theme } from '../theme';

const GOLD = 0xffd83a;
const MINT = 0x6dffb0;
const WHITE = 0xffffff;

/** What is drawn on the ground under the vehicles: shadows, the hero's glow, where a vehicle can go, a hint. */
export class Markings extends Decals {
  private hero = '';
  private choice?: { readonly vehicle: Vehicle; readonly range: SlideRange };
  private hint?: { readonly vehicle: Vehicle; readonly by: number };

  constructor(private readonly ground: Theme['ground']) {
    super(ground.top + 0.005);
  }

  get selected(): string | undefined {
    return this.choice?.vehicle.id;
  }

  mark(state: State, selected: string | undefined, hint: Move | undefined): void {
    const vehicle = vehicleIn(state, selected);
    const range = slideRange(state, selected ?? '');
    const hinted = vehicleIn(state, hint?.piece);
    this.hero = state.hero;
    this.choice = vehicle && range.ok ? { vehicle, range: range.value } : undefined;
    this.hint = hinted && hint && { vehicle: hinted, by: hint.by };
  }

  draw(cars: readonly DrawnVehicle[], walls: readonly Place[], grid: CellGrid, time: number): void {
    const { pitch } = grid;
    const pulse = 0.5 + 0.5 * Math.cos(time * 3.2);
    const patch = (place: Place, width: number, depth = width): Footprint => {
      const { x, z } = grid.toWorld(place);
      return { x, z, width: width * pitch, depth: depth * pitch };
    };
    const under = (vehicle: Vehicle, slide: number, margin: number): Footprint => {
      const sides = [vehicle.length + margin, 1 + margin];
      const [width, depth] = vehicle.axis === 'horizontal' ? sides : sides.reverse();
      return patch(middleOf(vehicle, slide), width, depth);
    };

    this.begin();
    for (const wall of walls) this.shade(patch(wall, 0.92), 1);
    for (const { vehicle, offset, presence } of cars) this.shade(under(vehicle, offset, -0.14), presence);
    for (const { vehicle, offset, held, presence } of cars) {
      const radius = 0.24 * pitch;
      if (held || vehicle.id === this.selected) {
        this.put(under(vehicle, offset, 0.08), { color: WHITE, opacity: 0.5, radius, blur: 0.14 });
        this.put(under(vehicle, offset, -0.02), { color: WHITE, opacity: 1, radius, line: 0.055 });
      } else if (vehicle.id === this.hint?.vehicle.id) {
        this.put(under(vehicle, offset, 0.14), { color: MINT, opacity: 0.9, radius, blur: 0.16 });
        this.put(under(vehicle, offset, 0.02), { color: MINT, opacity: 1, radius, line: 0.07 });
      } else if (vehicle.id === this.hero && presence > 0.9) {
        this.put(under(vehicle, offset, 0.1), { color: GOLD, opacity: 0.4 + 0.4 * pulse, radius, blur: 0.2 });
        this.put(under(vehicle, offset, -0.02), { color: GOLD, opacity: 1, radius, line: 0.05 });
      }
    }
    if (this.hint) {
      const goal = under(this.hint.vehicle, this.hint.by, -0.1);
      this.put(goal, { color: MINT, opacity: 0.16 + 0.16 * pulse, radius: 0.2 * pitch });
      this.put(goal, { color: MINT, opacity: 0.95, radius: 0.2 * pitch, line: 0.05 });
    }
    if (!this.choice) return;
    const { vehicle, range } = this.choice;
    const size = 0.3 + 0.05 * pulse;
    for (let by = range.min; by <= range.max; by++) {
      if (by) this.put(patch(reachedBy(vehicle, by), size), { color: WHITE, opacity: 0.9, radius: (size * pitch) / 2 });
    }
  }

  /** A drop shadow, cast the same way as the scenery's. */
  shade(area: Footprint, strength: number): void {
    const { shadow } = this.ground;
    const cast = { ...area, x: area.x + 0.3 * shadow.x, z: area.z + 0.3 * shadow.z };
    this.put(cast, { color: 0x0c1430, opacity: 0.58 * Math.min(1, strength), radius: 0.18, blur: 0.08 });
  }
}
