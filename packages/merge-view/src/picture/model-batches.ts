import { Batch } from '@puzzle/three-kit';
import {
  type BufferGeometry,
  Color,
  CustomBlending,
  Group,
  type Material,
  MaxEquation,
  MeshLambertMaterial,
  type Object3D,
  OneFactor,
  ZeroFactor,
} from 'three';

/** A full board, the queue and a ghost. */
const CAPACITY = 32;

/** An instance's colour holds how solid it is in red, and how little it flashes in green. */
export function buildingMaterial(): Material {
  // Coverage fades a model as a whole, where blending would show the faces inside it.
  const material = new MeshLambertMaterial({
    vertexColors: true,
    alphaToCoverage: true,
    // The canvas itself must stay opaque behind a faded building.
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: ZeroFactor,
    blendEquationAlpha: MaxEquation,
  });
  material.onBeforeCompile = (shader): void => {
    shader.vertexShader = `varying vec2 look;\n${shader.vertexShader}`.replace(
      '#include <color_vertex>',
      '#include <color_vertex>\nvColor.rgb = color.rgb * mix(0.8, 1.0, smoothstep(0.05, 0.4, position.y));\nlook = instanceColor.rg;',
    );
    shader.fragmentShader = `varying vec2 look;\n${shader.fragmentShader}`.replace(
      '#include <opaque_fragment>',
      'gl_FragColor = vec4(mix(vec3(1.0, 0.96, 0.8), outgoingLight, look.y), look.x);',
    );
  };
  return material;
}

/** Buildings, listed afresh each frame, in one draw call a tier. */
export class ModelBatches extends Group {
  private readonly batches: readonly Batch[];
  private readonly look = new Color();

  constructor(models: readonly BufferGeometry[], material: Material) {
    super();
    this.batches = models.map((model) => new Batch(model, material, CAPACITY));
    this.add(...this.batches);
  }

  begin(): void {
    for (const batch of this.batches) batch.begin();
  }

  /** Where the next building of that tier goes. */
  pose(tier: number): Object3D {
    return this.batches[tier - 1].pose;
  }

  put(tier: number, opacity = 1, flash = 0): void {
    this.batches[tier - 1].put(this.look.setRGB(opacity, 1 - flash, 1));
  }
}
