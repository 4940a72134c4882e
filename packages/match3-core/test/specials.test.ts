import { describe, expect, it } from 'vitest';
import { legalMoves } from '../src/index';
import { grid, named, picture, play, SPECIALS, start, swap } from './boards';

const FOUR = '. . a . . / a a . a . / . . . . . / . . . . .';
const FIVE = '. . a . . / a a . a a / . . . . . / . . . . .';
const CORNER = '. . a . . / a a . . . / . . a . . / . . a . .';

describe('a special is born where the player swapped', () => {
  it.each([
    [FOUR, SPECIALS, '. . . . . / _ _ a- _ . / . . . . . / . . . . .'],
    [FOUR, { four: 'column' }, '. . . . . / _ _ a| _ . / . . . . . / . . . . .'],
    [FOUR, { five: 'bomb' }, '. . . . . / _ _ _ _ . / . . . . . / . . . . .'],
    [FIVE, SPECIALS, '. . . . . / _ _ * _ _ / . . . . . / . . . . .'],
    [FIVE, { four: 'cross' }, '. . . . . / _ _ a+ _ _ / . . . . . / . . . . .'],
    [CORNER, SPECIALS, '. . . . . / _ _ a@ . . / . . _ . . / . . _ . .'],
    [CORNER, { four: 'row' }, '. . . . . / _ _ _ . . / . . _ . . / . . _ . .'],
  ])('in %s with %j', (board, specials, after) => {
    for (const move of ['0,2 1,2', '1,2 0,2']) expect(play(start(board, { specials }), move).wave).toBe(picture(after));
  });

  it('and runs with its match', () => {
    const { wave } = play(start('a . . . / . a . . / a . . . / a . . .', { specials: SPECIALS }), '1,1 1,0');
    expect(wave).toBe(picture('_ . . . / a| . . . / _ . . . / _ . . .'));
  });

  it('and clears the tile under it', () => {
    const { wave } = play(start('. . a . / a= a= .= a== / . . . . / . . . .', { specials: SPECIALS }), '0,2 1,2');
    expect(wave).toBe(picture('. . . . / _ _ a- _= / . . . . / . . . .'));
  });

  it('and outlives a blast of its own wave', () => {
    const { wave } = play(start('. . a . . / a- a . a . / . . . . . / . . . . .', { specials: SPECIALS }), '0,2 1,2');
    expect(wave).toBe(picture('. . . . . / _ _ a- _ _ / . . . . . / . . . . .'));
  });
});

describe('a special that is matched', () => {
  it.each([
    ['-', '. . . . . / . . . . . / _ _ _ _ _ / . . . . . / . . . . .'],
    ['|', '. . _ . . / . . _ . . / _ _ _ . . / . . _ . . / . . _ . .'],
    ['+', '. . _ . . / . . _ . . / _ _ _ _ _ / . . _ . . / . . _ . .'],
    ['@', '. . . . . / . _ _ _ . / _ _ _ _ . / . _ _ _ . / . . . . .'],
  ])('fires: a%s', (sign, after) => {
    const board = `. . . . . / . . a${sign} . . / a a . . . / . . . . . / . . . . .`;
    expect(play(start(board), '1,2 2,2').wave).toBe(picture(after));
  });

  it('sets others off, over holes and obstacles', () => {
    const { wave, first } = play(
      start(`
        a- a . x #2 b|
        .  . a . .  .
        .  . . . .  K
        .  . . . .  b@`),
      '1,2 0,2',
    );
    expect(wave).toBe(
      picture(`
        _ _ _ x # _
        . . . . . _
        . . . . _ K
        . . . . _ _`),
    );
    expect(first('fired').map(({ effect }) => effect)).toEqual(['row', 'column', 'bomb']);
  });
});

describe('a colour clearer', () => {
  it('takes the colour that it is swapped with', () => {
    for (const move of ['0,0 0,1', '0,1 0,0']) {
      const { wave } = play(start('* a . b / . . . a& / a . b . / . . a .'), move);
      expect(wave).toBe(picture('_ _ . b / . . . a / _ . b . / . . _ .'));
    }
  });

  it('takes the commonest colour when it is blasted', () => {
    const { wave } = play(start('a- a . * / b . a b / . b . b / b . b .'), '1,2 0,2');
    expect(wave).toBe(picture('_ _ _ _ / _ . . _ / . _ . _ / _ . _ .'));
  });

  it('cannot be swapped with ice, an item or a chained gem', () => {
    expect(legalMoves(start('. I . . / K * a . / . .& . . / . . . .'))).toEqual([swap('1,1 1,2')]);
  });

  it('turns a whole colour into the special that it is swapped with', () => {
    const { wave, first } = play(start('* a@ . . . / . . . . . / . . . . . / . . . . a'), '0,0 0,1');
    expect(first('converted')).toMatchObject([{ cause: 'clearer', pieces: [{ piece: { special: 'bomb' } }] }]);
    expect(wave).toBe(picture('_ _ . . . / _ _ . . . / . . . _ _ / . . . _ _'));
  });
});

describe('a pair swapped together', () => {
  const pairAt = (left, right) => grid(9, 9, (row, col) => (row === 4 && { 3: left, 4: right }[col]) || '.').join('/');
  /** Each effect is symmetric, so the quarter below and right of its centre shows it. */
  const quarter = (wave) =>
    wave
      .split('\n')
      .slice(4)
      .map((line) => line.replaceAll(' ', '').slice(4))
      .join(' ');

  it.each([
    ['a-', 'b|', 'two-lines', '_____ __... _.... _.... _....'],
    ['a-', 'b-', 'two-lines', '_____ __... _.... _.... _....'],
    ['a|', 'b+', 'star', '_____ __... _._.. _.._. _..._'],
    ['a+', 'b+', 'starburst', '_____ ____. ___.. __._. _..._'],
    ['a-', 'b@', 'wide-cross', '_____ _____ __... __... __...'],
    ['a+', 'b@', 'wide-star', '_____ _____ ___.. __._. __.._'],
    ['a@', 'b@', 'big-bomb', '___.. ___.. ___.. ..... .....'],
    ['*', '*', 'board', '_____ _____ _____ _____ _____'],
  ])('%s and %s make %s, centred where the move ends', (one, other, effect, after) => {
    for (const board of [pairAt(one, other), pairAt(other, one)]) {
      const { wave, first } = play(start(board), '4,3 4,4');
      expect(first('fired')).toMatchObject([{ effect, at: { row: 4, col: 4 } }]);
      expect(quarter(wave)).toBe(after);
    }
  });

  it('also clears a match that it makes, which earns its reward', () => {
    const { wave, first } = play(
      start(
        `
        . b  .  .
        . b  .  .
        . a- b| .
        . b  .  .`,
        { specials: SPECIALS },
      ),
      '2,1 2,2',
    );
    expect(first('matched')).toMatchObject([{ color: 'b', shape: 'four' }]);
    expect(first('fired')).toHaveLength(1);
    expect(wave).toBe(
      picture(`
        . _  _ .
        . _  _ _
        _ b| _ _
        . _  _ _`),
    );
  });

  it('fires each special once on a board that is full of them', () => {
    const board = grid(16, 16, (row, col) => ['.-', '.|', '.+', '.@', '*'][(row * 3 + col) % 5]).join('/');
    const { first } = play(start(board, { specials: SPECIALS }), '0,0 0,1');
    const fired = first('fired').map(({ at }) => named(at));
    expect(new Set(fired).size).toBe(fired.length);
    expect(first('cleared')[0].cells).toHaveLength(fired.length + 1);
    expect(fired.length).toBeGreaterThan(250);
  });
});
