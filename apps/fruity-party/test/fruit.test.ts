import { expect, it } from 'vitest';
import { fruit } from '../src/models/fruit';

it.each(fruit)('$name has under 500 triangles', ({ model }) => {
  expect((model.index ?? model.attributes.position).count / 3).toBeLessThan(500);
});
