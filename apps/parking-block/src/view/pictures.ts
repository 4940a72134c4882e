import { Batch, ModelBuilder, portrait, type Stage } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { Color, Group, type Material, Mesh, type Object3D, Vector3 } from 'three';
import type { District } from './districts';
import { type Fleet, HERO_RED } from './fleet';
import type { ModelName } from './models';
import { booth, bush, type Prop, pond, shop, tree } from './props';
import type { Scenery } from './scenery';

const PIECES = {
  hero: ['racer', HERO_RED],
  car: ['sedan', 0x2b8cff],
  truck: ['lorry', 0xa25df2],
  wall: ['roadblock', 0xffffff],
} as const;

const FROM_THE_FRONT = new Vector3(0.75, 0.75, 1);

/** Pictures of the game's own models for its menus, each drawn when first wanted. */
export class Pictures {
  private readonly drawn = new Map<string, string>();

  constructor(
    private readonly stage: Stage,
    private readonly fleet: Fleet,
    private readonly scenery: Scenery,
  ) {}

  of(kind: keyof typeof PIECES): string {
    const [model, color] = PIECES[kind];
    return this.once(kind, 160, () => this.vehicle(model, color));
  }

  /** What stands beside a chapter's road on the map. */
  landmarks(district: District): string[] {
    const grove: Prop = (model, ...rest) => {
      tree(model, ...rest);
      model.group({ at: [0.9, 0, 0.2], scale: 0.7 }, () => tree(model, ...rest));
      model.group({ at: [-0.3, 0, 0.8] }, () => bush(model, ...rest));
    };
    const shopOf =
      (index: number): Prop =>
      (model) =>
        shop(model, district, district.shops[index], index > 0);
    return [shopOf(0), grove, shopOf(1), pond, grove].map((prop, index) =>
      this.once(`${district.name} ${index}`, 208, () =>
        this.props((model) => prop(model, district, new Random(index))),
      ),
    );
  }

  /** The menu's picture: the racer breaking out of a jam. */
  cover(district: District): string {
    return this.once(`cover ${district.name}`, 720, () => {
      const random = new Random(3);
      const island = this.props((model) => {
        model.box([6.4, 0.5, 5], 0xa9764c, { at: [0, -0.72, 0], round: 0.2, steps: 2 });
        model.box([6.5, 0.3, 5.1], district.ground, { at: [0, -0.34, 0], round: 0.14, steps: 2 });
        model.box([4.5, 0.06, 3.9], 0xf6f4ee, { at: [-0.6, -0.08, 0.25] });
        model.box([4.2, 0.06, 3.6], 0x596173, { at: [-0.6, -0.06, 0.25] });
        model.box([2, 0.06, 1.1], 0x596173, { at: [2.25, -0.06, 0.55] });
        model.group({ at: [2.3, -0.04, -0.6], scale: 1.25 }, () => booth(model));
        for (const [x, z] of [
          [-2.6, -2],
          [-0.9, -2.1],
          [2.3, -1.9],
        ]) {
          model.group({ at: [x, -0.05, z] }, () => tree(model, district, random));
        }
        for (const [x, z] of [
          [0.6, -2],
          [2.1, 1.7],
          [2.7, 2],
        ]) {
          model.group({ at: [x, -0.05, z] }, () => bush(model, district, random));
        }
      });
      const down = -Math.PI / 2;
      return new Group().add(
        island,
        this.vehicle('racer', HERO_RED, [1.7, 0.55], 0, 1.2),
        this.vehicle('bus', 0x2b8cff, [-0.1, -1]),
        this.vehicle('taxi', 0xffcb1f, [-2.1, -0.5], down),
        this.vehicle('beetle', 0x4fca45, [-1, 0.9], down),
        this.vehicle('roadblock', 0xffffff, [-2.1, 1.45]),
      );
    });
  }

  private vehicle(model: ModelName, color: Color | number, [x, z] = [0, 0], heading = 0, size = 1): Batch {
    const { geometry, material } = this.fleet.batches[model];
    const batch = new Batch(geometry, material as Material, 1);
    batch.pose.position.set(x, 0, z);
    batch.pose.rotation.y = heading;
    batch.pose.scale.setScalar(size);
    batch.put(new Color(color));
    return batch;
  }

  private props(build: (model: ModelBuilder) => void): Mesh {
    const model = new ModelBuilder();
    build(model);
    return new Mesh(model.build(), this.scenery.matte);
  }

  private once(name: string, width: number, build: () => Object3D): string {
    const known = this.drawn.get(name);
    if (known) return known;
    const subject = build();
    const picture = portrait(this.stage, subject, { from: FROM_THE_FRONT, width, height: Math.round(width * 0.75) });
    // A vehicle's geometry belongs to the fleet.
    subject.traverse((part) => (part instanceof Batch ? part.dispose() : (part as Mesh).geometry?.dispose()));
    this.drawn.set(name, picture);
    return picture;
  }
}
