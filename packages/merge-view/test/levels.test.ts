import { apply, create, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { subjectsIn } from '../src/play/lessons';
import { contentOf, starsAt } from '../src/play/levels';
import { peaksOf } from '../src/play/statistics';

test('the classic city keeps its id and config, and each level has its chapter’s landscape', async () => {
  const files = [1, 2, 3, 4, 5, 6].map((chapter) => `${chapter}-pack.json`);
  const byFile = (value) => Object.fromEntries(files.map((file) => [file, value(file)]));
  const texts = byFile((id) => async () => JSON.stringify({ levels: [{ id, name: id }] }));
  const { levels, modes } = contentOf({ packs: { outlines: byFile((id) => [id]), texts }, metropolis: { storage: 1 } });
  const loaded = await Promise.all(files.map((_file, index) => levels.load(index)));
  expect(loaded.map(({ landscape }) => landscape).join(' ')).toBe('island island river river mountain mountain');
  expect(modes.map(({ id, config }) => [id, config])).toEqual([
    ['city', {}],
    ['metropolis', { storage: 1 }],
  ]);
});

test('fewer placements earn more stars', () => {
  expect([13, 14, 16, 17].map((placements) => starsAt({ stars: [16, 13] }, placements))).toEqual([3, 2, 2, 1]);
});

test.each([
  [{}, { population: 30, tier: 2, chain: 0 }],
  [{ storage: 1 }, { metropolis: 30, 'seen-tier': 2 }],
  [{ goals: [{ type: 'population', count: 99 }] }, { 'seen-tier': 2 }],
])('only a classic city raises the classic figures: %j', (config, peaks) => {
  expect(peaksOf(unwrap(create({ board: '2 . / . .', ...config })))).toEqual(peaks);
});

test.each([
  [{}, []],
  [{ storage: 1, queue: [1, 'wildcard'] }, ['depot']],
  [{ queue: ['wildcard'] }, ['wildcard']],
  [{ board: 'R W / . .' }, ['rubble', 'wanderer']],
  [{ board: 'R . / . .', mergesClearRubble: true }, ['crumbling']],
])('%j has its pieces taught once they are in play', (config, subjects) => {
  expect(subjectsIn(unwrap(create(config)))).toEqual(subjects);
});

test.each([
  [{}, ['joker']],
  [{ jokerPrices: [] }, []],
])('the first merge explains jokers, only where they buy something: %j', (config, subjects) => {
  const start = unwrap(create({ ...config, board: '. 1 1 . / . . . . / . . . . / . . . .', queue: [1] }));
  const after = (row) => subjectsIn(unwrap(apply(start, { type: 'place', row, col: 0 })).state);
  expect([after(3), after(0)]).toEqual([[], subjects]);
});
