import type { SceneFrame } from '@puzzle/match3-view';
import { Particles, type Stage } from '@puzzle/three-kit';
import { Vector3 } from 'three';
import { peel } from '../models/fruit';
import { model, sculpt, swell, turned } from '../models/sculpt';

interface Splat {
  readonly at: Vector3;
  readonly color: number;
  readonly size: number;
  readonly born: number;
  readonly turn: number;
}

const FALLING = { x: 0, y: -15, z: 0 };
const TOSSED = { x: 0, y: 2.4, z: 1.5 };
const SOLID = { solid: true };
const SPLAT_SECONDS = 0.75;
/** More would crowd the pieces' shadows out of their layer. */
const MOST_SPLATS = 24;
const ARMS = 7;
/** Over the tiles and behind the fruit. */
const SPLAT_Z = -0.27;

const drop = turned((along) => [0.55 * swell(along) * (1.25 - 0.6 * along), -0.7 * Math.cos(Math.PI * along)]);

/** Drops that fly, and the splat that they leave on the board for a moment. */
export class Juice {
  private readonly drops: Particles;
  private readonly spot = new Vector3();
  private splats: Splat[] = [];

  constructor(private readonly stage: Stage) {
    const geometry = model((parts) => sculpt(parts, drop, [5, 4], [0xffffff]));
    this.drops = new Particles(stage, geometry, peel, 260);
  }

  splash(at: Vector3, color: number, strength: number): void {
    const { stage, drops, splats } = this;
    const speed = 3.4 + 1.4 * strength;
    drops.emit({ at, colors: [color], count: 9 * strength, size: 0.17, speed, push: TOSSED, gravity: FALLING });
    if (stage.reducedMotion.peek() || splats.length === MOST_SPLATS) return;
    const size = Math.sqrt(strength);
    splats.push({ at: at.clone().setZ(SPLAT_Z), color, size, born: stage.time, turn: Math.random() * 7 });
  }

  draw({ time, sprites }: SceneFrame): void {
    const still = this.stage.reducedMotion.peek();
    this.splats = this.splats.filter(({ born }) => !still && time - born < SPLAT_SECONDS);
    for (const { at, color, size, born, turn: first } of this.splats) {
      const age = (time - born) / SPLAT_SECONDS;
      const spread = size * (1 - 0.7 * (1 - age) ** 7);
      const opacity = Math.min(1, 2 * (1 - age));
      sprites.put('disc', at, 0.78 * spread, color, opacity, SOLID);
      for (let arm = 0; arm < ARMS; arm++) {
        const turn = first + (arm * 2 * Math.PI) / ARMS;
        const reach = spread * (0.56 + 0.16 * Math.sin(arm * 2.6 + first));
        const along = (share: number): Vector3 =>
          this.spot
            .set(Math.cos(turn), Math.sin(turn), 0)
            .multiplyScalar(reach * share)
            .add(at);
        sprites.put('disc', along(0.55), reach * 1.1, color, opacity, { solid: true, height: 0.2 * spread, turn });
        sprites.put('disc', along(1 + 0.3 * age), reach * 0.36, color, opacity, SOLID);
      }
    }
  }
}
