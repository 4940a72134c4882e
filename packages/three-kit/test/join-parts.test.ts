import { BoxGeometry, ConeGeometry, IcosahedronGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { expect, test } from 'vitest';
import { joinParts } from '../src/stage/join-parts';

test('gives what three’s mergeGeometries does', () => {
  const parts = [new BoxGeometry().toNonIndexed(), new IcosahedronGeometry(2), new ConeGeometry().toNonIndexed()];
  expect(joinParts(parts).toJSON().data).toEqual(mergeGeometries(parts).toJSON().data);
});
