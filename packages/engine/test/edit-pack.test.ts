import { expect, it } from 'vitest';
import { editPack } from '../src/pack/edit-pack';

it('edits a pack’s numbers in place, whatever its strings hold', () => {
  const text =
    '{"name":"\\"moves\\": [{","levels":[{"id":"a","name":"]","stars":[ 1,\n2 ],"config":{"milestones":{"moves":3},"moves" : 4e1}}]}';
  expect(editPack(text, [{ index: 0, moves: 7, stars: [10, 20] }])).toBe(
    text.replace('1,\n2', '10,\n20').replace('4e1', '7'),
  );
});
