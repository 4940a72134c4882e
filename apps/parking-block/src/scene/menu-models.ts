import type { VehicleMaker } from '@puzzle/slide-view';
import { ModelBuilder } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { Group, type Material, Mesh, type Object3D } from 'three';
import { HERO_RED } from '../models/looks';
import type { Place } from './place';
import { booth } from './props';

/** The menu's picture: the racer breaking out of a jam. */
export function coverModel(place: Place, matte: Material, vehicle: VehicleMaker): Object3D {
  const random = new Random(3);
  const model = new ModelBuilder();
  model.box([6.4, 0.5, 5], 0xa9764c, { at: [0, -0.72, 0], round: 0.2, steps: 2 });
  model.box([6.5, 0.3, 5.1], place.land, { at: [0, -0.34, 0], round: 0.14, steps: 2 });
  model.box([4.5, 0.06, 3.9], 0xf6f4ee, { at: [-0.6, -0.08, 0.25] });
  model.box([4.2, 0.06, 3.6], 0x596173, { at: [-0.6, -0.06, 0.25] });
  model.box([2, 0.06, 1.1], 0x596173, { at: [2.25, -0.06, 0.55] });
  model.group({ at: [2.3, -0.04, -0.6], scale: 1.25 }, () => booth(model));
  for (const [x, z] of [
    [-2.6, -2],
    [-0.9, -2.1],
    [2.3, -1.9],
  ]) {
    model.group({ at: [x, -0.05, z] }, () => place.emblem(model, random));
  }
  for (const [x, z] of [
    [0.6, -2],
    [2.1, 1.7],
    [2.7, 2],
  ]) {
    model.group({ at: [x, -0.05, z] }, () => place.trim(model, random));
  }
  const { cars, trucks } = place.fleet;
  const down = -Math.PI / 2;
  return new Group().add(
    new Mesh(model.build(), matte),
    vehicle('racer', HERO_RED, [1.7, 0.55], 0, 1.2),
    vehicle(trucks[1], 0x2b8cff, [-0.1, -1]),
    vehicle('taxi', 0xffcb1f, [-2.1, -0.5], down),
    vehicle(cars[3], 0x4fca45, [-1, 0.9], down),
    vehicle('roadblock', 0xffffff, [-2.1, 1.45]),
  );
}
