import { describeContract } from '@puzzle/engine/contract';
import * as rules from '../src/index';

function candidates({ settings: { size } }: rules.State) {
  const span = Array.from({ length: size + 2 }, (_, index) => index - 1);
  return [
    ...span.flatMap((row) => span.map((col) => ({ type: 'place', row, col }))),
    ...Array.from({ length: 12 }, (_, index) => ({ type: 'joker', tier: index - 1 })),
  ];
}

function rebuild(board: rules.Cell[][], events: rules.Event[]): rules.Cell[][] {
  for (const event of events) {
    if (event.type === 'merged') for (const { row, col } of event.from) board[row][col] = { type: 'empty' };
    if (event.type !== 'placed' && event.type !== 'merged') continue;
    const { id, tier, population } = event;
    board[event.row][event.col] = { type: 'building', id, tier, population };
  }
  return board;
}

describeContract(rules, {
  configs: {
    'City Blocks': {},
    'a small board, soon full': { size: 3, jokers: 0, odds: [{ from: 0, weights: [1, 1, 1] }] },
    'pairs, from a given board': { board: '1 . 2 .\n. 3 . .\n. . . .\n4 . . 1', groupSize: 2, tiers: 4, jokers: 9 },
  },
  candidates,
  rebuild,
  takeState: ['preview', 'hint'],
  turns: 60,
});
