import { apply, create, formatBoard, unwrap } from '../src/index';

/** Boards in tests are written on one line, with `/` between rows. */
export const start = (board: string, queue: number[], config = {}) =>
  unwrap(create({ board: board.replaceAll('/', '\n'), queue, ...config }));

export const boardOf = (state) => formatBoard(state).replaceAll(' ', '').replaceAll('\n', '/');

export const place = (state, row, col) => unwrap(apply(state, { type: 'place', row, col }));
