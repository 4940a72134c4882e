// The rules of matching, restated slowly on the board that `cells` gives.

export function hasMatch(board) {
  const colorAt = (row, col) => board[row]?.[col]?.piece?.color;
  const startsLine = (row, col, down, across) =>
    [1, 2].every((steps) => colorAt(row + steps * down, col + steps * across) === colorAt(row, col));
  return board.some((line, row) =>
    line.some((_, col) => colorAt(row, col) && (startsLine(row, col, 0, 1) || startsLine(row, col, 1, 0))),
  );
}

export const isLoose = (cell) => Boolean(cell?.piece) && !cell.chained;

export function isLegal(board, { from, to }) {
  const [here, there] = [board[from.row][from.col], board[to.row]?.[to.col]];
  if (!isLoose(here) || !isLoose(there)) return false;
  const pieces = [here.piece, there.piece];
  if (pieces.every(({ special }) => special)) return true;
  if (pieces.some(({ type }) => type === 'clearer') && pieces.every(({ type }) => /gem|clearer/.test(type)))
    return true;
  const swapped = board.map((line) => [...line]);
  swapped[from.row][from.col] = there;
  swapped[to.row][to.col] = here;
  return hasMatch(swapped);
}
