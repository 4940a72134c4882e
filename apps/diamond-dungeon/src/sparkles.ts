import { type Burst, paintedTexture, type Stage, Swarm } from '@puzzle/three-kit';
import { BufferAttribute, BufferGeometry, Points, PointsMaterial } from 'three';

const CAPACITY = 900;

function paintStar(pen: CanvasRenderingContext2D): void {
  const halo = pen.createRadialGradient(0, 0, 0, 0, 0, 0.7);
  halo.addColorStop(0, '#fff9');
  halo.addColorStop(1, '#fff0');
  pen.fillStyle = halo;
  pen.fillRect(-1, -1, 2, 2);
  pen.fillStyle = '#fff';
  pen.fill(new Path2D('M0-1Q.1-.1 1 0 .1.1 0 1-.1.1-1 0-.1-.1 0-1'));
}

function starMaterial(): PointsMaterial {
  const material = new PointsMaterial({
    map: paintedTexture(64, 1, paintStar),
    vertexColors: true,
    transparent: true,
    depthTest: false,
  });
  // Each point has its own size, in cells, however far the camera is zoomed.
  material.onBeforeCompile = (shader): void => {
    shader.vertexShader = `attribute float girth;\n${shader.vertexShader}`.replace(
      'gl_PointSize = size;',
      'gl_PointSize = size * girth * projectionMatrix[1][1];',
    );
  };
  return material;
}

/** Twinkling stars in one draw call. Reduced motion has none. */
export class Sparkles extends Points {
  private readonly swarm = new Swarm(CAPACITY);

  constructor(private readonly stage: Stage) {
    super(new BufferGeometry(), starMaterial());
    for (const [name, size] of Object.entries({ position: 3, color: 3, girth: 1 })) {
      this.geometry.setAttribute(name, new BufferAttribute(new Float32Array(CAPACITY * size), size));
    }
    this.frustumCulled = false;
    this.renderOrder = 4;
    stage.onFrame((elapsed) => this.fly(elapsed / 1000));
  }

  emit(burst: Burst): void {
    if (this.stage.reducedMotion.peek()) return;
    this.swarm.emit(burst);
    this.stage.invalidate();
  }

  private fly(seconds: number): boolean {
    const { swarm, geometry } = this;
    const { position, color, girth } = geometry.attributes;
    swarm.step(seconds);
    for (let index = 0; index < swarm.count; index++) {
      const particle = swarm.particles[index];
      const { size, age, life } = particle;
      particle.position.toArray(position.array, index * 3);
      particle.color.toArray(color.array, index * 3);
      girth.setX(index, size * (1 - (age / life) ** 2) * (0.75 + 0.25 * Math.sin(age * 16 + life * 90)));
    }
    geometry.setDrawRange(0, swarm.count);
    this.visible = position.needsUpdate = color.needsUpdate = girth.needsUpdate = swarm.count > 0;
    return this.visible;
  }
}
