import { describeContract } from '@puzzle/engine/contract';
import * as rules from '../src/index';
import { named, neighbourSwaps, SPECIALS, swap } from './boards';
import { EVERY_MECHANIC } from './every-mechanic';
import { rebuild } from './rebuild';

describeContract(rules, {
  configs: {
    'the default': {},
    'every mechanic': EVERY_MECHANIC,
    'a small board that is often dead': { rows: 4, cols: 4, colors: 7 },
    'a quick win': { rows: 6, cols: 5, moves: 9, specials: SPECIALS, goals: [{ type: 'score', count: 150 }] },
  },
  candidates: (state) => [
    ...neighbourSwaps(state).flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ]),
    ...['1,1 1,1', '1,1 2,2', '1,1 1,3'].map(swap),
  ],
  identify: ({ from, to }) => [named(from), named(to)].sort().join(' '),
  rebuild,
  turns: 12,
  takeState: ['legalActions', 'hint'],
});
