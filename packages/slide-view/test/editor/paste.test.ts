import { solve, unwrap } from '@puzzle/slide-core';
import { expect, it } from 'vitest';
import { readPaste } from '../../src/editor/paste/read-paste';
import { JAM } from './boards';

const DOUBTFUL = 'B...AA\nB..C..\nRR.C.D\n...C.D\n.EEE..\n......';

function summaryOf(text: string, index = 0, hero?: string) {
  const { count, notation, state, isInDoubt } = readPaste(text, index, hero);
  return { count, notation, hero: state.hero, moves: unwrap(solve(state)).length, isInDoubt };
}

it.each([
  ['a grid', JAM.replaceAll('/', '\n'), { notation: 'board-text', hero: 'X', moves: 8, isInDoubt: false }],
  [
    'a table',
    'car,orientation,col,row,length\nX,H,1,3,2\nA,V,6,3,2\nB,H,5,6,2',
    { notation: 'vehicle-table', moves: 2 },
  ],
  ['a shared link', `Can you win it? https://example.org/?board=${JAM.replaceAll('/', '')}&name=Hi`, { moves: 8 }],
  ['a board whose A is not in the usual row', DOUBTFUL, { hero: 'R', moves: 4 }],
  ['a board that may mean A or C', 'AA..../...B../CC.B../....../....../......', { hero: 'C', isInDoubt: true }],
  ['a table with no X', 'car,orientation,col,row,length\nB,V,6,3,2\nC,H,1,6,2', { hero: 'C', isInDoubt: true }],
  ['a board with neither A nor X', '....../...B../RR.B../....../....../......', { hero: 'R', moves: 2 }],
])('reads %s', (_, text, expected) => {
  expect(summaryOf(text)).toMatchObject({ count: 1, ...expected });
});

it('offers the vehicles that face the exit, and takes the one that is chosen', () => {
  expect(readPaste(DOUBTFUL, 0).heroes.map(({ id }) => id)).toEqual(['A', 'E', 'R']);
  expect(summaryOf(DOUBTFUL, 0, 'E')).toMatchObject({ hero: 'E', moves: 1 });
});

it('reads any one of several boards, even beside a bad one', () => {
  const text = ['....AA..........', 'AAB.....B.......', JAM.replaceAll('/', '')].join('\n');
  expect([0, 2].map((index) => summaryOf(text, index))).toMatchObject([{ count: 3, moves: 1 }, { moves: 8 }]);
  expect(readPaste(text, 1)).toMatchObject({ count: 3, error: expect.stringContaining('line 2') });
});

it.each(['hello there', '<script>alert(1)</script>', '\u0000', 'https://example.org/?board='])(
  'finds no board in %j',
  (text) => expect(readPaste(text, 0).state).toBeUndefined(),
);
