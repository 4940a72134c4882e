import { BoxGeometry, Color, MeshBasicMaterial } from 'three';
import { expect, test } from 'vitest';
import { Batch } from '../src/stage/batch';

test('a batch is uploaded only as far as it has changed', () => {
  const batch = new Batch(new BoxGeometry(), new MeshBasicMaterial(), 8);
  /** How many numbers of its matrices and of its colours the frame sends. */
  const frame = (xs, color) => {
    batch.begin();
    for (const x of xs) {
      batch.pose.position.x = x;
      batch.put(color);
    }
    return [batch.instanceMatrix, batch.instanceColor].map(({ updateRanges }) => updateRanges.splice(0)[0]?.count ?? 0);
  };
  expect(frame([0.1, 0.2, 0.3])).toEqual([48, 0]);
  expect(frame([0.1, 0.2, 0.3])).toEqual([0, 0]);
  expect(frame([0.1, 0.7, 0.3])).toEqual([32, 0]);
  expect(batch.instanceMatrix.array[16 + 12]).toBeCloseTo(0.7);
  expect(frame([0.1], new Color(1, 0, 0))).toEqual([0, 3]);
});
