import { apply, formatBoard, legalMoves, type State, unwrap } from '../src/index';

/** The lowest final move count, by a slow search through the public rules that shares nothing with the solver. */
export function plainOptimum(start: State): number | undefined {
  const isFree = (state: State): boolean => state.moves === start.moves;
  const after = (state: State): State[] => legalMoves(state).map((move) => unwrap(apply(state, move)).state);
  const queue = [start, ...after(start).filter(isFree)];
  const seen = new Set(queue.map(formatBoard));
  if (queue.some(({ status }) => status === 'won')) return start.moves;
  for (const state of queue) {
    for (const next of after(state)) {
      if (next.status === 'won') return next.moves;
      const board = formatBoard(next);
      if (!seen.has(board)) queue.push(next);
      seen.add(board);
    }
  }
  return undefined;
}

/** Counts reachable positions by stepping vehicles through the board's text, a cell at a time. */
export function plainCount(start: State): number {
  const { size } = start;
  const seen = new Set([formatBoard(start)]);
  for (const board of seen) {
    for (const letter of new Set(board.match(/[A-Z]/g))) {
      const [first, last] = [board.indexOf(letter), board.lastIndexOf(letter)];
      const stride = board[first + 1] === letter ? 1 : size + 1;
      for (const [enter, leave] of [
        [first - stride, last],
        [last + stride, first],
      ]) {
        if (board[enter] === '.') seen.add([...board].with(enter, letter).with(leave, '.').join(''));
      }
    }
  }
  return seen.size;
}
