import { describe, expect, it } from 'vitest';
import { apply, cells, create, legalMoves, unwrap } from '../src/index';
import { errorOf, ONE_MOVE, picture, play, start, swap } from './boards';
import { hasMatch } from './plain-rules';

describe('a match', () => {
  it('clears three in a row, from either end of the swap', () => {
    for (const move of ['0,2 1,2', '1,2 0,2']) {
      expect(play(start(ONE_MOVE), move).wave).toBe(picture('_ _ _ . / . . . . / . . . . / . . . .'));
    }
  });

  it('clears both a row and a column that one swap completes, and scores each cell once', () => {
    const board = 'b c a d e / a a b a a / c d a e b / d e a b c / e b c d e';
    const { first } = play(unwrap(create({ board })), '0,2 1,2');
    expect(first('matched')).toHaveLength(1);
    expect(first('cleared')).toMatchObject([{ points: 70, cells: { length: 7 } }]);
  });

  it('is made for each of the two gems', () => {
    const { wave, first } = play(start('a a b . / b b a . / . . . . / . . . .'), '0,2 1,2');
    expect(wave).toBe(picture('_ _ _ . / _ _ _ . / . . . . / . . . .'));
    expect(first('matched').map(({ color }) => color)).toEqual(['b', 'a']);
  });

  it.each([
    ['three', '. . a . . / a a . . . / . . . . . / . . . . .', 3],
    ['four', '. . a . . / a a . a . / . . . . . / . . . . .', 4],
    ['five', '. . a . . / a a . a a / . . . . . / . . . . .', 5],
    ['corner', '. . a . . / a a . . . / . . a . . / . . a . .', 5],
    ['corner', '. . a . . / . a . a . / . . a . . / . . a . .', 5],
  ])('has the shape %s in %s', (shape, board, length) => {
    expect(play(start(board), '0,2 1,2').first('matched')).toMatchObject([{ shape, cells: { length } }]);
  });

  it('leaves a gem that only touches it', () => {
    const { wave } = play(start('a a . . / a . a . / . . . . / . . . .'), '0,2 1,2');
    expect(wave).toBe(picture('_ _ _ . / a . . . / . . . . / . . . .'));
  });

  it('does not reach across a hole or round an edge', () => {
    for (const board of ['a x a . / . . . a / . . . . / * . . .', '. . a a / . . . . / a . . . / * . . .']) {
      expect(legalMoves(start(board))).toEqual([swap('2,0 3,0'), swap('3,0 3,1')]);
    }
  });

  it('is not judged while its pieces are still falling', () => {
    const { landed, events } = play(
      start(`
        b . . .
        a b b .
        a . . .
        . a . .`),
      '3,1 3,0',
    );
    expect(landed).toBe(
      picture(`
        ? . . .
        ? b b .
        ? . . .
        b . . .`),
    );
    expect(events.flatMap(({ type, cells }) => (type === 'matched' ? cells : []))).not.toContainEqual({
      row: 1,
      col: 1,
    });
  });

  it('follows from a fall, as a second wave', () => {
    const { all } = play(start('b . . . / a . . . / . a . . / a b b .'), '2,1 2,0');
    expect(all('matched')[1]).toMatchObject({ color: 'b', cells: { length: 3 } });
    expect(all('cleared')[1].wave).toBe(2);
  });
});

describe('a swap is rejected', () => {
  const state = start('a a . a / a . . a / #  .& x _ / a . . .', { moves: 5 });

  it.each([
    ['no-match', '3,2 3,3', 'row 3, column 2'],
    ['no-match', '0,0 0,1', 'row 0, column 1'],
    ['not-adjacent', '0,2 3,0', 'row 3, column 0'],
    ['not-adjacent', '0,2 1,3', 'row 1, column 3'],
    ['not-adjacent', '0,3 1,0', 'row 1, column 0'],
    ['not-adjacent', '1,1 1,1', 'row 1, column 1'],
    ['off-board', '0,3 0,4', 'move.to'],
    ['off-board', '1,-1 1,0', 'move.from'],
    ['not-movable', '1,0 2,0', 'row 2, column 0'],
    ['not-movable', '2,1 1,1', 'row 2, column 1'],
    ['not-movable', '1,2 2,2', 'row 2, column 2'],
    ['not-movable', '1,3 2,3', 'row 2, column 3'],
    ['invalid-move', '0,0 0,0.5', 'move.to'],
  ])('with %s for %s', (code, move, naming) => {
    expect(errorOf(apply(state, swap(move)))).toEqual({ code, message: expect.stringContaining(naming) });
    expect(state.movesLeft).toBe(5);
  });

  it('once the game is over', () => {
    const over = play(start(ONE_MOVE, { moves: 1 }), '0,2 1,2').state;
    expect(errorOf(apply(over, swap('0,0 0,1'))).code).toBe('game-over');
  });
});

describe('a dealt board', () => {
  it.each([
    { rows: 4, cols: 4, colors: 8 },
    { rows: 4, cols: 16, colors: 3 },
    { rows: 16, cols: 16, colors: 3 },
    { colors: 8, board: '. . . . / x x x x / x x x x / x x x x' },
    { colors: 3, board: '. . . a a / . . . . . / c . b . . / c . b . c / . a a . c' },
  ])('has a move, no match and no score: %j', (config) => {
    for (let seed = 0; seed < 40; seed++) {
      const state = unwrap(create(config, seed));
      expect(hasMatch(cells(state))).toBe(false);
      expect(legalMoves(state)).not.toEqual([]);
      expect(state.score).toBe(0);
    }
  });

  it('is rejected where the given gems leave a cell no colour', () => {
    const board = 'a a . b b / x x c x x / x x c x x / . . . . .';
    expect(errorOf(create({ colors: 3, board }))).toEqual({
      code: 'invalid-board',
      message: expect.stringContaining('row 0, column 2'),
    });
  });
});
