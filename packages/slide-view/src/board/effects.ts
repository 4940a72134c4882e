import type { Vehicle } from '@puzzle/slide-core';
import { Ease, Particles } from '@puzzle/three-kit';
import { BoxGeometry, IcosahedronGeometry, MeshBasicMaterial } from 'three';
import type { BoardPicture } from '../picture/board-picture';
import type { SlideKit } from '../theme';
import type { BoardState } from './board-state';
import { middleOf, placeAlong } from './lane';

const CONFETTI = [0xff4d4d, 0xffd22e, 0x38d66b, 0x38a8ff, 0xff7ad0, 0xffffff];
/** Cells of dragging between one tyre sound and the next. */
const CELLS_A_WHOOSH = 0.9;

/** The smoke, confetti, sound and vibration that go with a drag, a bump and a win. */
export class Effects {
  private readonly confetti: Particles;
  private readonly smoke: Particles;
  private dragged = 0;

  constructor(
    private readonly kit: SlideKit,
    private readonly boardState: BoardState,
    private readonly picture: BoardPicture,
  ) {
    this.confetti = new Particles(kit.stage, new BoxGeometry(1, 0.1, 0.6), new MeshBasicMaterial());
    this.smoke = new Particles(kit.stage, new IcosahedronGeometry(1, 1), new MeshBasicMaterial(), 64);
  }

  reset(): void {
    this.confetti.clear();
  }

  drag(vehicle: Vehicle, offset: number, step: number): void {
    this.boardState.hold(vehicle.id, offset);
    this.kit.stage.invalidate();
    this.dragged -= Math.abs(step);
    if (this.dragged >= 0) return;
    this.dragged = CELLS_A_WHOOSH;
    this.kit.sound.play('slide', Math.abs(step) * 4);
  }

  /** A vehicle meets what blocks it, toward the right or bottom if `side` is 1. */
  bump(vehicle: Vehicle, side: number): void {
    const offset = this.boardState.all.find((car) => car.vehicle.id === vehicle.id)?.offset ?? 0;
    const bumper = placeAlong(vehicle, offset + (side > 0 ? vehicle.length - 0.5 : -0.5));
    this.kit.sound.play('thud');
    this.kit.vibrate(10);
    if (!this.kit.stage.reducedMotion.peek()) this.boardState.rock(vehicle.id, side);
    const at = this.picture.grid.value.touchPoint(bumper);
    this.smoke.emit({ at, count: 7, colors: [0xffffff, 0xffe9a8], size: 0.07, speed: 2.6, drag: 6, life: 0.35 });
  }

  /** A vehicle is let go in a new place. */
  release(won: boolean): void {
    this.dragged = 0;
    this.kit.vibrate(won ? [10, 60, 40] : 10);
  }

  async celebrate(hero: string): Promise<void> {
    const { sound, stage } = this.kit;
    const car = this.boardState.all.find(({ vehicle }) => vehicle.id === hero);
    sound.play('gate');
    await stage.motion.tween(380, (share) => this.picture.scene.openGate(share), { ease: Ease.backOut });
    sound.play('rev');
    const leaving = this.boardState.driveOff(hero);
    for (let puff = 0; car && puff < 7; puff++) {
      const at = this.picture.grid.value.toWorld(middleOf(car.vehicle, car.offset - car.vehicle.length / 2)).setY(0.2);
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
}
