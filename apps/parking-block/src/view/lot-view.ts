import { type Signal, signal } from '@preact/signals';
import type { Event, Move, State, Vehicle } from '@puzzle/slide-core';
import { CellGrid, Easing, Particles } from '@puzzle/three-kit';
import { BoxGeometry, Color, IcosahedronGeometry, MeshBasicMaterial } from 'three';
import { middleOf, placeAlong } from '../play/lane';
import type { ParkingKit } from '../play/parking';
import { vehicleIn } from '../play/words';
import { Cars } from './cars';
import { daylight, GROUND_TOP } from './daylight';
import { DISTRICTS } from './districts';
import { Fleet } from './fleet';
import { Markings } from './markings';
import { Pictures } from './pictures';
import { Scenery } from './scenery';
import { LOT_REACH, STREET_Z } from './town';
import { followViewSetting } from './viewpoint';

const CONFETTI = [0xff4d4d, 0xffd22e, 0x38d66b, 0x38a8ff, 0xff7ad0, 0xffffff];
const TAXI = new Color(0xf0d678);
/** Cells of dragging between one tyre sound and the next. */
const CELLS_A_WHOOSH = 0.9;

function gridFor({ size }: State): CellGrid {
  const pitch = (2 * LOT_REACH) / size;
  return new CellGrid({ rows: size, cols: size, pitch, plane: 'floor', lift: 0.36 * pitch });
}

/** The picture and sound of the car park. It plays events and decides nothing. */
export class LotView {
  readonly grid: Signal<CellGrid>;
  readonly cars: Cars;
  readonly pictures: Pictures;
  private readonly scenery = new Scenery();
  private readonly fleet = new Fleet();
  private readonly markings = new Markings(GROUND_TOP + 0.005);
  private readonly confetti: Particles;
  private readonly smoke: Particles;
  private dragged = 0;

  constructor(
    private readonly kit: ParkingKit,
    state: State,
    chapter: number,
  ) {
    const { stage } = kit;
    this.grid = signal(gridFor(state));
    this.cars = new Cars(stage.motion);
    this.pictures = new Pictures(stage, this.fleet, this.scenery);
    this.confetti = new Particles(stage, new BoxGeometry(1, 0.1, 0.6), new MeshBasicMaterial());
    this.smoke = new Particles(stage, new IcosahedronGeometry(1, 1), new MeshBasicMaterial(), 64);
    stage.scene.add(...daylight(), this.scenery, this.fleet, this.markings);
    stage.onFrame(() => this.draw());
    followViewSetting(kit);
    this.lay(state, chapter);
  }

  /** Replaces the board, dropping whatever was still playing. */
  show(state: State, chapter: number): void {
    const { stage } = this.kit;
    stage.motion.clear();
    this.confetti.clear();
    this.lay(state, chapter);
    if (!stage.reducedMotion.peek()) this.cars.arrive();
    stage.invalidate();
  }

  mark(state: State, selected: string | undefined, advice: Move | undefined): void {
    this.markings.mark(state, selected, advice);
    this.kit.stage.invalidate();
  }

  drag(vehicle: Vehicle, offset: number, step: number): void {
    this.cars.hold(vehicle.id, offset);
    this.kit.stage.invalidate();
    this.dragged -= Math.abs(step);
    if (this.dragged >= 0) return;
    this.dragged = CELLS_A_WHOOSH;
    this.kit.sound.play('slide', Math.abs(step) * 4);
  }

  /** A vehicle meets what blocks it, toward the right or bottom if `side` is 1. */
  bump(vehicle: Vehicle, side: number): void {
    const offset = this.cars.all.find((car) => car.vehicle.id === vehicle.id)?.offset ?? 0;
    const bumper = placeAlong(vehicle, offset + (side > 0 ? vehicle.length - 0.5 : -0.5));
    this.kit.sound.play('thud');
    this.kit.vibrate(10);
    if (!this.kit.stage.reducedMotion.peek()) this.cars.rock(vehicle.id, side);
    const at = this.grid.value.touchPoint(bumper);
    this.smoke.emit({ at, count: 7, colors: [0xffffff, 0xffe9a8], size: 0.07, speed: 2.6, drag: 6, life: 0.35 });
  }

  async play(events: readonly Event[]): Promise<void> {
    const won = events.find((event) => event.type === 'won');
    this.dragged = 0;
    this.kit.vibrate(won ? [10, 60, 40] : 10);
    await this.cars.play(events);
    if (won) await this.celebrate(won.piece);
    else this.kit.sound.play('snap');
  }

  rewind(events: readonly Event[]): Promise<void> {
    this.kit.sound.play('undo');
    return this.cars.rewind(events);
  }

  /** Skips the celebration. */
  hurry(): void {
    this.kit.stage.motion.speed = 8;
  }

  private lay(state: State, chapter: number): void {
    const grid = gridFor(state);
    const { z } = grid.toWorld(vehicleIn(state, state.hero) ?? { row: 0, col: 0 });
    this.grid.value = grid;
    this.scenery.build(DISTRICTS[chapter % DISTRICTS.length], state.size, { z, width: grid.pitch });
    this.cars.reset(state);
    this.fleet.dress(state, this.cars.all);
  }

  private async celebrate(hero: string): Promise<void> {
    const { sound, stage } = this.kit;
    const car = this.cars.all.find(({ vehicle }) => vehicle.id === hero);
    const lift = (share: number): void => {
      this.scenery.gateOpening = share;
    };
    sound.play('gate');
    await stage.motion.tween(380, lift, { ease: Easing.Back.Out });
    sound.play('rev');
    const leaving = this.cars.driveOff(hero);
    for (let puff = 0; car && puff < 7; puff++) {
      const at = this.grid.value.toWorld(middleOf(car.vehicle, car.offset - car.vehicle.length / 2)).setY(0.2);
      const push = { x: -1.6, y: 0.6, z: 0 };
      this.smoke.emit({ at, push, count: 4, colors: [0xffffff, 0xdfe5ee], size: 0.17, speed: 1, drag: 3, life: 0.6 });
      await stage.motion.wait(80);
    }
    sound.play('win');
    for (const side of [-1, 1]) {
      const [at, push] = [
        { x: side * 3, y: 0.5, z: 3 },
        { x: -side * 4.5, y: 10, z: -6 },
      ];
      const gravity = { x: 0, y: -5, z: 1.5 };
      this.confetti.emit({
        at,
        push,
        gravity,
        count: 110,
        colors: CONFETTI,
        size: 0.2,
        speed: 7,
        drag: 1.9,
        life: 2.6,
      });
    }
    await leaving;
    await stage.motion.wait(150);
  }

  private draw(): void {
    const { time } = this.kit.stage;
    const { cars, fleet, markings } = this;
    fleet.draw(cars.all, this.grid.value, markings.selected);
    markings.draw(cars.all, fleet.walls, this.grid.value, time);

    const passing = { x: ((time * 1.7 + 19) % 34) - 17, z: STREET_Z + 0.42, width: 1.3, depth: 0.6 };
    const { taxi } = fleet.batches;
    taxi.pose.position.set(passing.x, 0, passing.z);
    taxi.pose.scale.setScalar(0.7);
    taxi.put(TAXI);
    markings.shade(passing, 0.7);
  }
}
