import { Color, type ColorRepresentation, Vector3, type Vector3Like } from 'three';

export interface Burst {
  readonly at: Vector3Like;
  readonly count: number;
  readonly colors: readonly ColorRepresentation[];
  readonly size: number;
  /** The top speed away from `at`, in units a second. */
  readonly speed: number;
  /** A velocity that all share. */
  readonly push?: Vector3Like;
  readonly gravity?: Vector3Like;
  /** The rate at which air slows a particle, a second. */
  readonly drag?: number;
  /** The longest life, in seconds. */
  readonly life?: number;
}

export interface Particle {
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly axis: Vector3;
  readonly color: Color;
  burst?: Burst;
  size: number;
  age: number;
  life: number;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** The flight of a fixed pool of particles. The first `count` are alive. */
export class Swarm {
  readonly particles: Particle[];
  count = 0;

  constructor(capacity: number) {
    this.particles = Array.from({ length: capacity }, () => ({
      position: new Vector3(),
      velocity: new Vector3(),
      axis: new Vector3().randomDirection(),
      color: new Color(),
      size: 0,
      age: 0,
      life: 0,
    }));
  }

  /** A full pool takes no more. */
  emit(burst: Burst): void {
    for (let made = 0; made < burst.count && this.count < this.particles.length; made++) {
      const particle = this.particles[this.count++];
      particle.position.copy(burst.at);
      particle.velocity.randomDirection().multiplyScalar(burst.speed * between(0.35, 1));
      if (burst.push) particle.velocity.add(burst.push);
      particle.color.set(burst.colors[made % burst.colors.length]);
      particle.burst = burst;
      particle.size = burst.size * between(0.6, 1.2);
      particle.age = 0;
      particle.life = (burst.life ?? 0.7) * between(0.6, 1);
    }
  }

  step(seconds: number): void {
    const { particles } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const particle = particles[index];
      particle.age += seconds;
      if (particle.age >= particle.life) {
        particles[index] = particles[--this.count];
        particles[this.count] = particle;
        continue;
      }
      if (particle.burst?.gravity) particle.velocity.addScaledVector(particle.burst.gravity, seconds);
      particle.velocity.multiplyScalar(Math.exp(-(particle.burst?.drag ?? 1) * seconds));
      particle.position.addScaledVector(particle.velocity, seconds);
    }
  }
}
