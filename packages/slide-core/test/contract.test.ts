import { describeContract } from '@puzzle/engine/contract';
import * as rules from '../src/index';
import { SIXTY_MOVES } from './boards';

const candidates = (state: rules.State): rules.Move[] =>
  [...rules.vehicles(state).map(({ id }) => id), 'x', '.', 'Z'].flatMap((piece) =>
    Array.from({ length: 17 }, (_, index) => ({ piece, by: index - 8 })),
  );

function rebuild(board: rules.Cell[][], events: rules.Event[]): rules.Cell[][] {
  for (const event of events) {
    if (event.type !== 'slid') continue;
    const { piece, from, to } = event;
    const under = board.flatMap((line, row) =>
      line.flatMap((cell, col) => (cell.type === 'vehicle' && cell.id === piece ? [{ row, col, cell }] : [])),
    );
    for (const { row, col } of under) board[row][col] = { type: 'empty' };
    for (const { row, col, cell } of under) board[row + to.row - from.row][col + to.col - from.col] = cell;
  }
  return board;
}

describeContract(rules, {
  configs: {
    'a hard board with a wall': { board: SIXTY_MOVES },
    'a small board, soon won': { board: '..B. AAB. .... ....' },
    'a large board with the hero X': {
      board: 'AAAAA..B .......B ..C....B XXC..D.. ..C..D.x ..C..... .EEE..FF x.......',
    },
  },
  candidates,
  rebuild,
  takeState: ['vehicles', 'slideRange', 'solve', 'countPositions'],
});
