import type { Scene, SceneTools } from '@puzzle/merge-view';
import { Batch, Decals, paintedTexture, traceShadow } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import {
  AmbientLight,
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  Color,
  DirectionalLight,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type Texture,
} from 'three';
import { cactus, camel, camelLeg, palm, pyramid, rocks, ruin, shrub } from '../models/desert-props';
import { type Mason, modelOf } from '../models/mason';
import { SLAB_DEPTH } from '../models/slab';

type Prop = readonly [build: (model: Mason) => void, across: number, down: number, scale?: number, turn?: number];

/** A point of the ground, by how far it is across and down the screen from the board's middle. */
const onGround = (across: number, down: number): [x: number, z: number] => [
  (down + across) * Math.SQRT1_2,
  (down - across) * Math.SQRT1_2,
];

/** Where the shadow of a point one unit high falls. */
const SHADOW = { x: 0.55, z: -0.3 };
const PAINTED_REACH = 13;
const OASIS = onGround(-2.7, 4.9);
const POOLS = [
  [-0.2, 0.2, 1],
  [0.5, -0.25, 0.75],
];
/** The caravan's way across the screen, behind the board. */
const TRAIL_DOWN = -4.5;

const PROPS: readonly Prop[] = [
  [pyramid, 2.7, -6.2],
  [pyramid, 4.9, -5.6, 0.55],
  [ruin, -5.4, -2.6],
  [pyramid, -8.2, -5.8, 1.3],
  [palm, -3, -2.4, 1, 2],
  [palm, -2.3, -3.2, 0.75, 4],
  [palm, -4.1, 4.2, 1.05, 0.5],
  [palm, -3.1, 3.5, 0.7, 3],
  [palm, -1.5, 6.1, 0.7, 5],
  [palm, 5.6, -1.2, 1.1, 1],
  [palm, 6.3, -0.4, 0.8, 3],
  [palm, -2.9, -6.9, 0.9, 1],
  [palm, 8.4, 4.4],
  [cactus, 2.9, 3.7, 1, 0.8],
  [cactus, 3.1, -2.3, 0.8, 0.8],
  [cactus, -6.1, 1.9, 1.1, 0.8],
  [cactus, -1.2, -6.3, 0.8, 0.8],
  [cactus, 2.4, 9, 1, 0.8],
  [rocks, 2.2, 5.2],
  [rocks, 5.2, 2.9, 1.4, 1],
  [rocks, -0.6, -8.4, 1.3, 2],
  [rocks, -3, 8.6, 1.2, 3],
  [rocks, -7.6, 4, 1.5, 2],
];

function props(model: Mason): void {
  const random = new Random(7);
  const shrubs = Array.from(
    { length: 70 },
    (): Prop => [shrub, random.below(240) / 10 - 12, random.below(220) / 10 - 11, 1, random.below(6)],
  );
  for (const [build, across, down, scale = 1, turn = 0] of [...PROPS, ...shrubs]) {
    const [x, z] = onGround(across, down);
    const inTheWay =
      Math.max(Math.abs(x), Math.abs(z)) < 3 ||
      Math.hypot(x - OASIS[0], z - OASIS[1]) < 1.3 ||
      Math.abs(down - TRAIL_DOWN) < 0.4;
    if (build !== shrub || !inTheWay) model.group({ at: [x, 0, z], scale, turn: [0, turn, 0] }, () => build(model));
  }
  for (const [index, color] of [0x9ccb6a, 0xfbe6b4, 0x7fe3dc, 0x3cc4d4, 0x22a6cc].entries()) {
    for (const [x, z, radius] of POOLS) {
      const shore = new CircleGeometry(radius - index * 0.11, 9, x).rotateX(-Math.PI / 2);
      model.add(shore, color, { at: [OASIS[0] + x, 0.02 + index * 0.006, OASIS[1] + z] });
    }
  }
}

/** Dunes are shaded onto flat ground, so that shadows and camels can lie at one height. */
function dunes(): BufferGeometry {
  const ground = new PlaneGeometry(52, 52, 56, 56).rotateX(-Math.PI / 2);
  const { position, uv } = ground.attributes;
  const random = new Random(3);
  for (let index = 0; index < position.count; index++) {
    const [x, z] = [position.getX(index), position.getZ(index)].map((along) => along + 0.5 * (random.fraction() - 0.5));
    position.setY(index, 0.55 * Math.sin(0.62 * (x + z) + 1.5 * Math.sin(0.3 * (x - z))) + 0.12 * random.fraction());
    position.setX(index, x).setZ(index, z);
    uv.setXY(index, 0.5 + x / 2 / PAINTED_REACH, 0.5 - z / 2 / PAINTED_REACH);
  }
  const facets = ground.toNonIndexed();
  facets.computeVertexNormals();
  const { normal, position: corners } = facets.attributes;
  const colors = new BufferAttribute(new Float32Array(normal.count * 3), 3);
  const [shade, light, color] = [new Color(0xdc9c62), new Color(0xf6cd8f), new Color()];
  for (let index = 0; index < normal.count; index++) {
    const lit = MathUtils.clamp(0.55 + 0.45 * normal.getX(index) + 0.75 * normal.getZ(index), 0, 1);
    color.lerpColors(shade, light, lit).toArray(colors.array, index * 3);
    corners.setY(index, 0);
  }
  return facets.setAttribute('color', colors);
}

function paintShadows(casters: readonly BufferGeometry[]): Texture {
  return paintedTexture(1024, PAINTED_REACH, (pen) => {
    pen.fillStyle = '#fff';
    pen.fillRect(-PAINTED_REACH, -PAINTED_REACH, 2 * PAINTED_REACH, 2 * PAINTED_REACH);
    for (const caster of casters) traceShadow(pen, caster, SHADOW, 0.06);
    pen.fillStyle = '#d3bcbe';
    pen.fill();
  });
}

class Desert extends Group {
  private readonly camels: Batch;
  private readonly legs: Batch;

  constructor(slab: BufferGeometry, matte: Material) {
    super();
    const scenery = modelOf(props);
    const map = paintShadows([scenery, slab.clone().translate(0, SLAB_DEPTH + 0.25, 0)]);
    this.camels = new Batch(modelOf(camel), matte, 3);
    this.legs = new Batch(modelOf(camelLeg), matte, 12);
    this.position.y = -SLAB_DEPTH;
    this.add(
      new Mesh(dunes(), new MeshBasicMaterial({ vertexColors: true, map })),
      new Mesh(scenery, matte),
      this.camels,
      this.legs,
    );
  }

  draw(time: number, shadows: Decals): void {
    const { camels, legs } = this;
    camels.begin();
    legs.begin();
    for (let index = 0; index < 3; index++) {
      const across = ((time * 0.2 + 13.6 - index * 0.95) % 24) - 12;
      const stride = time * 3.2 + index * 2;
      const [x, z] = onGround(across, TRAIL_DOWN);
      camels.pose.position.set(x, 0.012 * Math.sin(2 * stride), z);
      camels.pose.rotation.y = Math.PI / 4;
      camels.put();
      shadows.put(
        { x: x + 0.1, z: z - 0.08, width: 0.4, depth: 0.4 },
        { color: 0x7a3d22, opacity: 0.25, radius: 0.2, blur: 0.1 },
      );
      for (const [leg, along] of [-0.19, -0.19, 0.19, 0.19].entries()) {
        const [legX, legZ] = onGround(across + along, TRAIL_DOWN + (leg % 2 ? 0.06 : -0.06));
        legs.pose.position.set(legX, 0.32, legZ);
        legs.pose.rotation.set(0, Math.PI / 4, 0.35 * Math.sin(stride + leg * Math.PI));
        legs.put();
      }
    }
  }
}

/** The sun, the dunes and oasis, and a caravan that passes behind the board. */
export function desert({ kit, base, matte }: SceneTools): Scene {
  const sun = new DirectionalLight(0xfff4e0, 1.75);
  sun.position.set(0.12, 1, 0.85);
  const land = new Desert(base, matte);
  const shadows = new Decals(0.01 - SLAB_DEPTH);
  kit.stage.scene.add(sun, new AmbientLight(0xfff0ee, 1.75), land, shadows);
  return {
    update(time): void {
      shadows.begin();
      land.draw(time, shadows);
    },
  };
}
