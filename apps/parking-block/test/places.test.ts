import { ModelBuilder } from '@puzzle/three-kit';
import { Sketch } from '@puzzle/three-kit/map';
import { Random } from '@puzzle/three-kit/rules';
import { Box3 } from 'three';
import { describe, expect, test } from 'vitest';
import { GRADES } from '../src/grades';
import { art } from '../src/map';
import { buildModels } from '../src/models/vehicles';
import { DISTRICTS } from '../src/scene/districts';

const common = buildModels();
const grades = await Promise.all(
  GRADES.map(async ({ place, download }) => ({ name: place.message, ...(await download()) })),
);

describe.each(grades)('$name', ({ place, vehicles }) => {
  test('has vehicles of its own, which fill their cells and stay inside them', () => {
    const { cars, trucks } = place.fleet;
    expect([...cars, ...trucks]).toEqual(expect.arrayContaining(Object.keys(vehicles)));
    for (const name of new Set([...cars, ...trucks])) {
      const length = cars.includes(name) ? 2 : 3;
      const { min, max } = new Box3().setFromBufferAttribute((common[name] ?? vehicles[name]()).attributes.position);
      for (const end of [-min.x, max.x]) expect(length / 2 - end, name).toBeCloseTo(0.1, 1);
      expect(Math.max(-min.z, max.z), name).toBeLessThan(0.48);
    }
  });

  test('leaves enough triangles for a full board', () => {
    const model = new ModelBuilder();
    const random = new Random(place.land);
    place.build({ model, random, exit: { z: -0.5, width: 1 }, glows: [] });
    for (const { piece } of place.movers ?? []) piece(model, random);
    expect(model.build().attributes.position.count / 3).toBeLessThan(21_000);
  });
});

test('the map has a district for each chapter and grade, with no broken number or colour', () => {
  expect([art.chapters.length, art.grades.length]).toEqual([DISTRICTS.length, GRADES.length]);
  for (const { ground, strip, landmark, backdrop, props, trim, lamp } of [...art.chapters, ...art.grades]) {
    const s = new Sketch(400, 5, 0.2);
    for (const part of [ground(850), strip(0), strip(5), landmark, backdrop, lamp, ...props, ...trim]) part(s);
    expect(s.toSvg(0, 850)).not.toMatch(/NaN|undefined|Infinity/);
  }
});
