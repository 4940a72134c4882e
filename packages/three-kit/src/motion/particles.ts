import type { BufferGeometry, Material } from 'three';
import { Batch } from '../stage/batch';
import type { Stage } from '../stage/stage';
import { type Burst, Swarm } from './swarm';

const RADIANS_A_SECOND = 9;

/** Tumbling bits, such as confetti or shards, in one draw call. Reduced motion has none. */
export class Particles {
  private readonly swarm: Swarm;

  constructor(
    private readonly stage: Stage,
    geometry: BufferGeometry,
    material: Material,
    capacity = 256,
  ) {
    const swarm = new Swarm(capacity);
    const batch = new Batch(geometry, material, capacity);
    this.swarm = swarm;
    stage.scene.add(batch);
    stage.onFrame((elapsed) => {
      swarm.step(elapsed / 1000);
      batch.begin();
      for (let index = 0; index < swarm.count; index++) {
        const { position, axis, color, size, age, life } = swarm.particles[index];
        const { pose } = batch;
        pose.position.copy(position);
        pose.quaternion.setFromAxisAngle(axis, life * 50 + age * RADIANS_A_SECOND);
        pose.scale.setScalar(size * (1 - (age / life) ** 3));
        batch.put(color);
      }
      return swarm.count > 0;
    });
  }

  emit(burst: Burst): void {
    if (this.stage.reducedMotion.peek()) return;
    this.swarm.emit(burst);
    this.stage.invalidate();
  }

  clear(): void {
    this.swarm.count = 0;
  }
}
