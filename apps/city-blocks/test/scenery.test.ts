import { create, unwrap } from '@puzzle/merge-core';
import { Layout } from '@puzzle/merge-view';
import { Mesh, Raycaster, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { pickStanding } from '../../../packages/merge-view/src/picture/pick-standing';
import { landscapeOf } from '../../../packages/merge-view/src/play/levels';
import { planOf } from '../../../packages/merge-view/src/theme';
import { METROPOLIS } from '../src/metropolis';
import { Ground } from '../src/scene/ground';
import { BUILDERS } from '../src/scene/scenery';
import { terraceOf } from '../src/scene/terrace';
import { DEPOT, PIECES, TIERS } from '../src/tiers';
import { PACKS } from './campaign';

/** Of the 60,000 in a frame, once cars, particles, travellers and the tray have had theirs. */
const TRIANGLES_FOR_THE_BOARD = 48_000;

const trianglesIn = (model) => model.attributes.position.count / 3;
const layoutOf = (config, setting) => new Layout(planOf(unwrap(create(config))), setting);

const LAYOUTS = [
  ['the classic city', layoutOf({}, { landscape: 'desert' })],
  ['Metropolis', layoutOf(METROPOLIS, { landscape: 'desert' })],
  ...PACKS.flatMap(({ levels }, chapter) =>
    levels.map(({ id, config }) => [id, layoutOf(config, { landscape: landscapeOf(chapter), chapter })]),
  ),
];

test.each(LAYOUTS)('the land of %s shows every tile, and leaves room for a full board', (_name, layout) => {
  const { grid, land, blocked, landscape, viewpoint } = layout;
  const ground = new Ground(layout);
  const { water } = BUILDERS[landscape](ground);
  const mesh = new Mesh(ground.build());
  const isHidden = (place) => {
    const eye = grid.toWorld(place).addScaledVector(viewpoint.toCamera, 9);
    const [hit] = new Raycaster(eye, viewpoint.toCamera.clone().negate()).intersectObject(mesh);
    return Math.abs(hit.point.y) > 1e-4;
  };
  expect(land.filter(isHidden)).toEqual([]);

  const isWet = (place) => water.toShore(grid.toWorld(place).x, grid.toWorld(place).z) > 0.15;
  expect(blocked.filter(isWet)).toEqual(landscape === 'mountain' ? [] : blocked);

  const heaviest = Math.max(...[...TIERS, ...Object.values(PIECES)].map(({ model }) => trianglesIn(model)));
  expect(trianglesIn(mesh.geometry) + land.length * heaviest).toBeLessThan(TRIANGLES_FOR_THE_BOARD);
});

test.each(['1', '2', '3', '4', 'c1', 'c2', 'c3', 'c4', 'R', 'W'])(
  'a %s leaves the tiles round it free to tap',
  (piece) => {
    const state = unwrap(create({ board: `. . . / . ${piece} . / . . .`, chains: METROPOLIS.chains }));
    const { grid, land, viewpoint } = new Layout(planOf(state), { landscape: 'island' });
    const isTaken = (place) => {
      const { ray } = new Raycaster(
        grid.toWorld(place).addScaledVector(viewpoint.toCamera, 9),
        viewpoint.toCamera.clone().negate(),
      );
      return pickStanding({ tiers: TIERS, pieces: PIECES, depot: DEPOT }, grid, state, ray);
    };
    expect(land.filter(isTaken)).toEqual([{ row: 1, col: 1 }]);
  },
);

test('a terrace has the area of its shape, and faces up and outward', () => {
  const { top, wall } = terraceOf((x, z) => Math.hypot(x, z) - 2.1, 0, -1);
  const trianglesOf = (points) =>
    Array.from(
      { length: points.length / 9 },
      (_, index) => new Triangle(...[0, 3, 6].map((corner) => new Vector3().fromArray(points, 9 * index + corner))),
    );
  const areaAlong = (points, directionAt) =>
    trianglesOf(points).reduce(
      (sum, face) => sum + face.getArea() * face.getNormal(new Vector3()).dot(directionAt(face.a)),
      0,
    );
  expect(areaAlong(top, () => new Vector3(0, 1, 0)) / (Math.PI * 2.1 ** 2)).toBeCloseTo(1, 1);
  expect(areaAlong(wall, (point) => point.clone().setY(0).normalize()) / (2 * Math.PI * 2.1)).toBeCloseTo(1, 1);
});
