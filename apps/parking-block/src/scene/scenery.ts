import type { Exit } from '@puzzle/slide-view';
import { ModelBuilder, paintedTexture } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import {
  type BufferGeometry,
  type CanvasTexture,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
} from 'three';
import { ASPHALT_REACH, paintAsphalt } from './asphalt';
import { bakeLight, GROUND_TOP, shadeFeet, tintModel } from './daylight';
import { buildLot } from './lot';
import { type Glow, type Place, TILE_REACH, TOWN_REACH } from './place';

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

function modelOf(build: (model: ModelBuilder) => void): BufferGeometry {
  const model = new ModelBuilder();
  build(model);
  return model.build();
}

function paintGround(place: Place): CanvasTexture {
  const texture = paintedTexture(512, TILE_REACH, (pen) => {
    pen.fillStyle = new Color(place.land).getStyle();
    pen.fillRect(-TILE_REACH, -TILE_REACH, 2 * TILE_REACH, 2 * TILE_REACH);
    place.paintGround(pen, new Random(place.land));
  });
  texture.repeat.setScalar(LAWN_REACH / TILE_REACH);
  return Object.assign(texture, { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
}

/** The lot, its gate and the town round it. */
export class Scenery extends Group {
  readonly matte = new MeshLambertMaterial({ vertexColors: true });
  private readonly town = new Mesh(undefined, this.matte);
  /** It is floodlit, and so does not take the colour of the hour. */
  private readonly lot = new Mesh(undefined, this.matte);
  private readonly boom = new Mesh(buildBoom(), this.matte);
  private readonly lawn = new Mesh(sheet(LAWN_REACH, -0.02), new MeshBasicMaterial());
  private readonly asphalt = new Mesh(
    sheet(ASPHALT_REACH, 0.005),
    new MeshBasicMaterial({ transparent: true, depthWrite: false }),
  );
  private readonly shadows = new Mesh(
    sheet(TOWN_REACH, GROUND_TOP),
    new MeshBasicMaterial({ transparent: true, depthWrite: false }),
  );
  private movers: Mesh[] = [];
  private built?: { readonly place: Place; readonly plan: string };

  constructor() {
    super();
    this.asphalt.renderOrder = -1;
    this.add(this.town, this.lot, this.lawn, this.boom, this.asphalt, this.shadows);
  }

  /** From 0, closed, to 1. */
  set gateOpening(share: number) {
    this.boom.rotation.x = -1.75 * share;
  }

  move(seconds: number): void {
    for (const [index, mesh] of this.movers.entries()) this.built?.place.movers?.[index].pose(mesh, seconds);
  }

  build(place: Place, size: number, exit: Exit): void {
    this.gateOpening = 0;
    const plan = `${size} ${exit.z}`;
    if (place === this.built?.place && plan === this.built.plan) return;
    this.built = { place, plan };
    const { town, lot, lawn, asphalt, shadows, boom } = this;
    for (const old of [town.geometry, lot.geometry, lawn.material.map, asphalt.material.map, shadows.material.map])
      old?.dispose();
    const glows: Glow[] = [];
    const surroundings = modelOf((model) => place.build({ model, random: new Random(place.land), exit, glows }));
    town.geometry = shadeFeet(tintModel(surroundings, place.hour));
    lot.geometry = shadeFeet(modelOf((model) => buildLot(model, place, exit)));
    lawn.material.map = paintGround(place);
    lawn.position.y = place.landLevel ?? 0;
    asphalt.material.map = paintAsphalt(size, exit, place.asphalt);
    shadows.material.map = bakeLight([town.geometry, lot.geometry], place.hour, glows);
    boom.position.set(3.42, 0.38, exit.z - exit.width / 2 - 0.14);
    boom.scale.z = exit.width + 0.2;
    this.replaceMovers(place);
  }

  private replaceMovers({ movers = [], hour, land }: Place): void {
    for (const mesh of this.movers) mesh.removeFromParent().geometry.dispose();
    this.movers = movers.map(({ piece }) => {
      const shape = modelOf((model) => piece(model, new Random(land)));
      const mesh = new Mesh(tintModel(shape, hour), this.matte);
      this.add(mesh);
      return mesh;
    });
  }
}
