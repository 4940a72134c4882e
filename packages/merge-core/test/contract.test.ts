import { describeContract } from '@puzzle/engine/contract';
import * as rules from '../src/index';
import { EVERY_RULE, rebuild } from './play';

function candidates({ settings: { size } }: rules.OpenState) {
  const span = Array.from({ length: size + 2 }, (_, index) => index - 1);
  return [
    ...span.flatMap((row) => span.map((col) => ({ type: 'place', row, col }))),
    ...Array.from({ length: 12 }, (_, index) => ({ type: 'joker', tier: index - 1 })),
    ...['wildcard', 'remover', 'wanderer', 'c1', 'c2'].map((piece) => ({ type: 'buy', piece })),
    { type: 'store' },
    ...[-1, 1, 2].map((slot) => ({ type: 'store', slot })),
  ];
}

describeContract(rules, {
  configs: {
    'City Blocks': {},
    'a small board, soon full': { size: 3, jokers: 0, odds: [{ from: 0, weights: [1, 1, 1] }] },
    'pairs, from a given board': { board: '1 . 2 .\n. 3 . .\n. . . .\n4 . . 1', groupSize: 2, tiers: 4, jokers: 9 },
    'every rule': EVERY_RULE,
  },
  candidates,
  rebuild,
  takeState: ['preview', 'hint'],
  turns: 60,
});
