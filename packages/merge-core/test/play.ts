import { apply, create, formatBoard, unwrap } from '../src/index';

/** Boards in tests are written on one line, with `/` between rows. */
export const start = (board: string, queue: number[], config = {}) =>
  unwrap(create({ board: board.replaceAll('/', '\n'), queue, ...config }));

export const boardOf = (state) => formatBoard(state).replaceAll(' ', '').replaceAll('\n', '/');

export const place = (state, row, col) => unwrap(apply(state, { type: 'place', row, col }));

export const EVERY_RULE = {
  board: '# . . R .\n. W . . .\n. . c1 . R\n1 . . . #',
  queueLength: 4,
  storage: 2,
  jokers: 12,
  prices: { wildcard: 2, remover: 1, c1: 1 },
  chains: { c: { populations: [5, 50, 500], groupSize: 2 } },
  odds: [{ from: 0, weights: [6, 2], pieces: { wanderer: 3, wildcard: 1, remover: 1 } }],
  mergesClearRubble: true,
  goals: [{ type: 'rubble' }, { type: 'trap', count: 3 }, { type: 'population', count: 300 }],
  moves: 40,
};

/** The next board, from the last one and the events alone. */
export function rebuild(board, events) {
  const put = ({ row, col }, cell = { type: 'empty' }) => {
    board[row][col] = cell;
  };
  for (const event of events) {
    const { type, id, tier, population, chain } = event;
    if (type === 'merged') for (const site of event.from) put(site);
    if (['placed', 'merged', 'trapped'].includes(type))
      put(event, { type: 'building', id, tier, population, ...(chain && { chain }) });
    if (type === 'crumbled') put(event, { type: 'rubble', id });
    if (type === 'arrived') put(event, { type: 'wanderer', id });
    if (type === 'removed') put(event);
    if (type === 'stepped') {
      put(event.from);
      put(event.to, { type: 'wanderer', id });
    }
  }
  return board;
}
