import { expect, test } from 'vitest';
import { Ease } from '../src/motion/ease';
import { Easing } from '../src/motion/easing';

const FAMILIES = { linear: Easing.Linear, quad: Easing.Quadratic, cubic: Easing.Cubic, back: Easing.Back };

test.each(Object.entries(Ease))('%s is the curve of tween.js, and ends exactly on 0 and 1', (name, curve) => {
  const [family, side = 'None'] = name.split(/(InOut|In|Out)/);
  for (let step = 0; step <= 20; step++) expect(curve(step / 20)).toBeCloseTo(FAMILIES[family][side](step / 20), 12);
  expect([Math.abs(curve(0)), curve(1)]).toEqual([0, 1]);
});
