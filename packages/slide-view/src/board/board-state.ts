import { type Event, type State, type Vehicle, vehicles } from '@puzzle/slide-core';
import { Ease, type Motion, type Place } from '@puzzle/three-kit';
import { along } from './lane';

/** A vehicle as it is drawn. */
export interface DrawnVehicle {
  /** Where the events so far have put it. */
  vehicle: Vehicle;
  /** Cells along its lane from there. */
  offset: number;
  held: boolean;
  /** Radians of nose-dive toward the right or the bottom. */
  pitch: number;
  /** From 0 to 1 as it arrives on a new board. */
  presence: number;
}

const DRIVE_OFF_CELLS = 9;

/** Where every vehicle is on its way to where the rules have it. It knows nothing of drawing. */
export class BoardState {
  all: readonly DrawnVehicle[] = [];

  constructor(private readonly motion: Motion) {}

  reset(state: State): void {
    this.all = vehicles(state).map((vehicle) => ({ vehicle, offset: 0, held: false, pitch: 0, presence: 1 }));
  }

  /** Drops them in, in a sweep from the top left. */
  arrive(): void {
    for (const car of this.all) {
      car.presence = 0;
      const delay = (car.vehicle.row + car.vehicle.col) * 28;
      this.motion.tween(260, (presence) => Object.assign(car, { presence }), { delay, ease: Ease.backOut });
    }
  }

  hold(id: string, offset: number): void {
    const car = this.find(id);
    this.motion.stop(car);
    Object.assign(car, { offset, held: true });
  }

  /** Lets a vehicle roll from wherever it is drawn to its place. */
  settle(id: string): Promise<void> {
    const car = this.find(id);
    const { offset } = car;
    car.held = false;
    const duration = 70 + 110 * Math.sqrt(Math.abs(offset));
    return this.motion.tween(duration, (progress) => Object.assign(car, { offset: offset * (1 - progress) || 0 }), {
      key: car,
    });
  }

  async play(events: readonly Event[]): Promise<void> {
    await Promise.all(events.map((event) => event.type === 'slid' && this.send(event.piece, event.to)));
  }

  async rewind(events: readonly Event[]): Promise<void> {
    await Promise.all(events.toReversed().map((event) => event.type === 'slid' && this.send(event.piece, event.from)));
  }

  /** Rocks a vehicle on its springs. `side` is -1 or 1. */
  rock(id: string, side: number): void {
    const car = this.find(id);
    const swing = (progress: number): void => {
      car.pitch = side * 0.11 * Math.sin(progress * 3 * Math.PI) * (1 - progress);
    };
    this.motion.tween(380, swing, { key: `rock ${id}`, ease: Ease.linear });
  }

  driveOff(id: string): Promise<void> {
    const car = this.find(id);
    const drive = (progress: number): void => {
      car.offset = progress * DRIVE_OFF_CELLS;
    };
    this.rock(id, -1);
    return this.motion.tween(1150, drive, { key: car, ease: Ease.cubicIn });
  }

  private send(id: string, to: Place): Promise<void> {
    const car = this.find(id);
    car.offset += along(car.vehicle, car.vehicle) - along(car.vehicle, to);
    car.vehicle = { ...car.vehicle, ...to };
    return this.settle(id);
  }

  private find(id: string): DrawnVehicle {
    const car = this.all.find(({ vehicle }) => vehicle.id === id);
    if (!car) throw new Error(`Vehicle ${id} is not on the board.`);
    return car;
  }
}
