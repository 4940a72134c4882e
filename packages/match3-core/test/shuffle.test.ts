import { Random } from '@puzzle/engine';
import { describe, expect, it } from 'vitest';
import { cells, create, formatBoard, legalMoves, unwrap } from '../src/index';
import { grid, neighbourSwaps, play, start } from './boards';
import { hasMatch, isLegal, isLoose } from './plain-rules';

/** Tries every order of the loose gems. */
function canBeArranged(board) {
  const slots = board.flat().filter((cell) => isLoose(cell) && /gem|clearer/.test(cell.piece.type));
  const swaps = neighbourSwaps({ rows: board.length, cols: board[0].length });
  const fill = (index, stock) => {
    if (!stock.length) return !hasMatch(board) && swaps.some((move) => isLegal(board, move));
    const kinds = stock.map(({ color, special }) => `${color}${special}`);
    return stock.some((piece, at) => {
      slots[index].piece = piece;
      return kinds.indexOf(kinds[at]) === at && fill(index + 1, stock.toSpliced(at, 1));
    });
  };
  return fill(
    0,
    slots.map(({ piece }) => piece),
  );
}

function cellOf(token) {
  const special = token.includes('@') ? 'bomb' : null;
  const piece = { x: null, I: { type: 'ice' }, '*': { type: 'clearer' } }[token];
  return {
    piece: piece === undefined ? { type: 'gem', color: token[0], special } : piece,
    chained: token.includes('&'),
  };
}

describe('a dead board', () => {
  /** The match leaves nothing that can move, and no refill reaches it. */
  const lastMove = (rest) => play(start(`a a . a / x x x x / x x x #S / ${rest}`, { moves: 5 }), '0,3 0,2');

  it('is reshuffled for free, with an event', () => {
    const { state, events } = lastMove('b& b& . . / x x x b');
    expect(events.at(-1).type).toBe('shuffled');
    expect(state).toMatchObject({ status: 'playing', movesLeft: 4, score: 30 });
    expect(legalMoves(state)).not.toEqual([]);
  });

  it('ends the game, and says why, when no arrangement can work', () => {
    const { state, events } = lastMove('b b . .');
    expect(events.at(-1)).toEqual({ type: 'ended', status: 'lost', ending: 'no-arrangement' });
    expect(state.ending).toBe('no-arrangement');
  });

  it('that is given whole is reshuffled round what is not a loose gem', () => {
    const state = start('K . . . / . I . . / . . a& . / . . . #');
    expect(formatBoard(state)).toMatch(/^K . . .\n. I . .\n. . a& .\n. . . #$/);
    expect(legalMoves(state)).not.toEqual([]);
  });

  it('brings two specials together, on a large board with one place for them', () => {
    const board = grid(16, 16, (row, col) => {
      if (row === 0 && col < 4) return ['a', 'b', 'x', 'x'][col];
      if (row === 15 && col % 8 === 1) return 'c@';
      return row > 1 && (row + col) % 2 === 0 ? 'd' : 'x';
    });
    for (const seed of [0, 1, 2]) expect(formatBoard(unwrap(create({ board }, seed)))).toMatch(/^c@ c@ x/);
  });

  it('is saved exactly when trying every arrangement saves it', () => {
    const random = new Random(7);
    const outcomes = { playing: 0, lost: 0 };
    while (outcomes.playing < 40 || outcomes.lost < 40) {
      const gems = Array.from({ length: 3 + random.below(3) }, () =>
        random.pick(['a', 'a', 'b', 'b', 'c', 'a@', 'c@', '*']),
      );
      const rest = Array.from({ length: 16 - gems.length }, () => random.pick(['x', 'I', 'a&', 'a&', 'b&', 'b&']));
      const tokens = random.shuffle([...gems, ...rest]);
      const rows = [0, 4, 8, 12].map((first) => tokens.slice(first, first + 4));
      const board = rows.map((row) => row.map(cellOf));
      if (hasMatch(board) || neighbourSwaps({ rows: 4, cols: 4 }).some((move) => isLegal(board, move))) continue;
      const text = rows.map((row) => row.join(' '));
      const expected = canBeArranged(board) ? 'playing' : 'lost';
      if (outcomes[expected]++ >= 40) continue;
      const state = unwrap(create({ board: text }));
      expect(state.status, text.join(' / ')).toBe(expected);
      expect(hasMatch(cells(state))).toBe(false);
    }
  });
});
