import { create, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { fatalCell, riskOf } from '../src/play/risk';

const corner = { row: 0, col: 0 };
const goal = (count) => [{ type: 'population', count }];

test.each([
  ['the last cell', '. 2 / 3 4', 1, {}, 'fills'],
  ['the last cell, where it merges', '. 1 / 1 4', 1, {}, undefined],
  ['the last cell, where it wins', '. 2 / 2 1', 1, { goals: goal(80) }, undefined],
  ['the last cell, with the last move', '. 2 / 2 1', 1, { goals: goal(999), moves: 1 }, undefined],
  ['the last cell, with a remover for sale', '. 2 / 3 4', 1, { prices: { remover: 1 } }, undefined],
  ['a wildcard beside nothing', '. . / . .', 'wildcard', {}, 'crumbles'],
  ['a wildcard beside a pair', '. 2 / 2 .', 'wildcard', {}, undefined],
  ['a remover on an empty cell', '. 2 / . .', 'remover', {}, 'wastes'],
  ['a remover on a building', '2 . / . .', 'remover', {}, 'wrecks'],
  ['a remover on rubble', 'R . / . .', 'remover', {}, undefined],
  ['a building on a building', '2 . / . .', 1, {}, undefined],
])('the risk of %s', (_name, board, piece, more, risk) => {
  const state = unwrap(create({ board, queue: [piece], ...more }));
  expect([riskOf(state, corner), Boolean(fatalCell(state))]).toEqual([risk, risk === 'fills']);
});
