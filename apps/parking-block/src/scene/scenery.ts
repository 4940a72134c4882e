import type { Exit } from '@puzzle/slide-view';
import { ModelBuilder } from '@puzzle/three-kit';
import { type BufferGeometry, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, PlaneGeometry } from 'three';
import { ASPHALT_REACH, paintAsphalt } from './asphalt';
import { bakeShadows, GROUND_TOP, shadeFeet } from './daylight';
import type { District } from './districts';
import { paintLawn } from './lawn';
import { buildTown, TOWN_REACH } from './town';

const LAWN_REACH = 40;

const sheet = (reach: number, height: number): BufferGeometry =>
  new PlaneGeometry(2 * reach, 2 * reach).rotateX(-Math.PI / 2).translate(0, height, 0);

/** A striped arm one unit long, from its hinge toward +Z. */
function buildBoom(): BufferGeometry {
  const model = new ModelBuilder();
  for (let stripe = 0; stripe < 5; stripe++) {
    model.box([0.13, 0.08, 0.2], stripe % 2 ? 0xffffff : 0xff4d3d, { at: [0, -0.04, 0.1 + stripe * 0.2] });
  }
  return model.build();
}

/** The lot, its gate and the town round it. */
export class Scenery extends Group {
  readonly matte = new MeshLambertMaterial({ vertexColors: true });
  private readonly town = new Mesh(undefined, this.matte);
  private readonly boom = new Mesh(buildBoom(), this.matte);
  private readonly lawn = new Mesh(sheet(LAWN_REACH, -0.02), new MeshBasicMaterial());
  private readonly asphalt = new Mesh(
    sheet(ASPHALT_REACH, 0.005),
    new MeshBasicMaterial({ transparent: true, depthWrite: false }),
  );
  private readonly shadows = new Mesh(
    sheet(TOWN_REACH, GROUND_TOP),
    new MeshBasicMaterial({ transparent: true, depthWrite: false, opacity: 0.33 }),
  );
  private built?: { readonly district: District; readonly plan: string };

  constructor() {
    super();
    this.asphalt.renderOrder = -1;
    this.add(this.town, this.lawn, this.boom, this.asphalt, this.shadows);
  }

  /** From 0, closed, to 1. */
  set gateOpening(share: number) {
    this.boom.rotation.x = -1.75 * share;
  }

  build(district: District, size: number, exit: Exit): void {
    this.gateOpening = 0;
    const plan = `${size} ${exit.z}`;
    if (district === this.built?.district && plan === this.built.plan) return;
    this.built = { district, plan };
    const { town, lawn, asphalt, shadows, boom } = this;
    for (const old of [town.geometry, lawn.material.map, asphalt.material.map, shadows.material.map]) old?.dispose();
    town.geometry = shadeFeet(buildTown(district, exit));
    lawn.material.map = paintLawn(district, LAWN_REACH);
    asphalt.material.map = paintAsphalt(size, exit);
    shadows.material.map = bakeShadows(town.geometry, TOWN_REACH);
    boom.position.set(3.42, 0.38, exit.z - exit.width / 2 - 0.14);
    boom.scale.z = exit.width + 0.2;
  }
}
