import { formatBoard, type State } from '../src/index';

/** Counts reachable positions by stepping vehicles through the board's text, a cell at a time. */
export function plainCount(start: State): number {
  const { cols } = start;
  const seen = new Set([formatBoard(start)]);
  for (const board of seen) {
    for (const letter of new Set(board.match(/[A-Z]/g))) {
      const [first, last] = [board.indexOf(letter), board.lastIndexOf(letter)];
      const stride = board[first + 1] === letter ? 1 : cols + 1;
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
