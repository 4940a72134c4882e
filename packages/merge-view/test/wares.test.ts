import { create, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { beforePurchase, canBuy, waresOf } from '../src/play/wares';

const offered = (config) => {
  const state = unwrap(create({ jokerPrices: [1, 2, 9], prices: { remover: 3 }, jokers: 3, queue: [1], ...config }));
  return waresOf(state).flatMap((ware) => (canBuy(state, ware) ? ware.piece : []));
};

test('jokers buy what they cover, but not the piece in hand', () => {
  expect(offered({})).toEqual([2, 'remover']);
});

test('a full board offers only the remover that keeps it going', () => {
  expect(offered({ board: '1 2 / 3 4' })).toEqual(['remover']);
});

test('a purchase can be refunded until another move is made', () => {
  const record = { rules: 'merge', version: 1, config: { jokers: 5, queue: [1], storage: 1 }, seed: 1 };
  const purchase = { type: 'joker', tier: 3 };
  const before = beforePurchase({ ...record, moves: [purchase] });
  expect([before.jokers, before.queue[0]]).toEqual([5, 1]);
  expect(beforePurchase({ ...record, moves: [purchase, { type: 'store' }] })).toBeUndefined();
});
