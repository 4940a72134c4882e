import { apply, cells, create, unwrap } from '../src/index';
import { rebuild } from './rebuild';

// In these pictures a dot is a bystander: a gem from c to h, in a pattern that has no match and no move.
// A `?` is a gem that has just been spawned.

const rowsOf = (text) =>
  text
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((line) => line.split(/ +/));

export const picture = (text) =>
  rowsOf(text)
    .map((row) => row.join(' '))
    .join('\n');

export const withBystanders = (text) =>
  rowsOf(text).map((line, row) =>
    line.map((token, col) => token.replace('.', 'cdefgh'[(2 * row + col) % 6])).join(' '),
  );

export const start = (text, config = {}, seed = 0) =>
  unwrap(create({ colors: 8, board: withBystanders(text), ...config }, seed));

/** `'0,2 1,2'` moves the piece at row 0, column 2 down. */
export function swap(text) {
  const [from, to] = text.split(' ').map((place) => {
    const [row, col] = place.split(',').map(Number);
    return { row, col };
  });
  return { from, to };
}

export const named = ({ row, col }) => `${row},${col}`;

export const errorOf = (result) => (result.ok ? undefined : result.error);

function drawPiece(piece, isNew) {
  const sign = { row: '-', column: '|', cross: '+', bomb: '@', propeller: '%' }[piece.special] ?? '';
  if (piece.type !== 'gem') return { clearer: '*', ice: 'I', item: 'K' }[piece.type] ?? sign;
  return isNew ? '?' : (piece.color > 'b' ? '.' : piece.color) + sign;
}

function drawCell({ hole, piece, chained, block, growth, tiles, treasure }, spawned) {
  const fixture = hole ? 'x' : growth ? 'W' : ['_', '#', '#2', '#3'][block];
  const marks = (chained ? '&' : '') + '='.repeat(tiles) + (treasure === null ? '' : '$');
  return (piece ? drawPiece(piece, spawned.includes(piece.id)) : fixture) + marks;
}

/** Plays a move. `wave` and `landed` picture the board after its first wave and its first fall. */
export function play(before, move) {
  const { state, events } = unwrap(apply(before, typeof move === 'string' ? swap(move) : move));
  const all = (type) => events.filter((event) => event.type === type);
  const draw = (shown) => {
    const spawned = shown.flatMap(({ falls = [] }) => falls.flatMap((fall) => fall.spawned?.id ?? []));
    return rebuild(structuredClone(cells(before)), shown)
      .map((row) => row.map((cell) => drawCell(cell, spawned)).join(' '))
      .join('\n');
  };
  let end = events.findIndex(({ type }) => type === 'cleared') + 1;
  while (['created', 'progressed'].includes(events[end]?.type)) end++;
  const firstWave = events.slice(0, end);
  return {
    state,
    events,
    all,
    first: (type) => firstWave.filter((event) => event.type === type),
    wave: draw(firstWave),
    landed: draw(events.slice(0, events[end]?.type === 'fell' ? end + 1 : end)),
  };
}

export const SPECIALS = { four: 'line', corner: 'bomb', five: 'clearer' };

/** Swapping 0,2 with 1,2 clears three gems from the top row. */
export const ONE_MOVE = 'a a . . / . . a . / . . . . / . . . .';

export const grid = (rows, cols, tokenAt) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => tokenAt(row, col)).join(' '));

export const neighbourSwaps = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, index) => ({ row: Math.floor(index / cols), col: index % cols })).flatMap(
    (from) => [
      { from, to: { ...from, col: from.col + 1 } },
      { from, to: { ...from, row: from.row + 1 } },
    ],
  );
