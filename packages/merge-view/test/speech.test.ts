import { apply, create, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { describeTurn, mirrorCells } from '../src/play/speech';
import { theme } from './words-theme';

const chains = { c: { populations: [5, 50] } };
const corner = { type: 'place', row: 0, col: 0 };

test('the mirror names every kind of cell, and keeps its digits for the main chain', () => {
  const state = unwrap(create({ board: '2 c1 # / R W .', chains }));
  expect(mirrorCells(theme, state, 'river').flat()).toEqual([
    { piece: '2', label: 'House, tier 2, 30 people' },
    { piece: 'x', label: 'Garden, tier 1, 5 people' },
    { piece: 'x', label: 'River', locked: true },
    { piece: 'x', label: 'Rubble' },
    { piece: 'x', label: 'Goat' },
    { piece: '', label: 'Empty' },
  ]);
});

test.each([
  [{ storage: 1, queue: [2, 1] }, { type: 'store' }, 'House stored. Next: Tent. Population 0.'],
  [{ queue: ['wildcard'] }, corner, 'Lamp turned to rubble.'],
  [{ queue: ['remover'] }, corner, 'Ball thrown away.'],
  [{ board: 'R . / . .', queue: ['remover'] }, corner, 'Rubble cleared.'],
  [{ board: '. W / . 2', queue: [1], chains }, corner, 'Goat trapped, and turned into Garden.'],
  [{ board: '. W . / . 2 .', queue: [1] }, corner, 'Goat stepped to row 1, column 3.'],
  [{ goals: [{ type: 'build', tier: 2, count: 3 }], moves: 9 }, corner, 'House to build: 3. Moves left: 8.'],
  [{ goals: [{ type: 'population', count: 10 }] }, corner, 'Level won.'],
  [{ goals: [{ type: 'population', count: 99 }], moves: 1 }, corner, 'Game over. People to house: 89.'],
])('%j speaks its move', (config, move, words) => {
  const { events, state } = unwrap(apply(unwrap(create(config)), move));
  expect(describeTurn(theme, events, state)).toContain(words);
});
