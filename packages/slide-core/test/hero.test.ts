import { describe, expect, it } from 'vitest';
import { create, parseBoards, unwrap } from '../src/index';
import { errorOf, start } from './boards';
import { lined, readingOf, solutionOf } from './read';

const RED = 'B...AA B..C.. RR.C.D ...C.D .EEE.. ......';
const SMALL_X = 'AA.... ...B.. xx.B.. ...B.. ...... ......';
const heroOf = (text: string, hero?: string): string => unwrap(create(unwrap(parseBoards(text, { hero }))[0])).hero;

describe('the hero', () => {
  it.each([
    [RED, 'R', 4],
    [SMALL_X, 'x', 2],
  ])('of %s is %s, which create does not take', (board, hero, moves) => {
    for (const text of [board, lined(board), board.replaceAll(' ', ''), JSON.stringify(board.split(' '))]) {
      expect(unwrap(parseBoards(text))).toMatchObject([{ hero }]);
      expect(solutionOf(text).split(' ')).toHaveLength(moves);
      expect(readingOf(text).notes.join()).toContain(`the hero is taken to be ${hero}`);
    }
    expect([start(board).hero, heroOf(board, 'A')]).toEqual(['A', 'A']);
  });

  it.each([
    ['AA.. RR.. .... ....', 'R'],
    ['AA.. rr.. .... ....', 'r'],
    ['AA.. PP.. .... ....', 'P'],
    ['AA.. ZZ.. .... ....', 'Z'],
    ['..AA GG.. .... ....', 'G'],
    ['A... AGG. .... ....', 'G'],
    ['BB.. GG.. .... ....', 'G'],
    ['X... XAA. .... ....', 'A'],
    ['aa.. gg.. .... ....', 'g'],
    ['1100 3300 0000 0000', '3'],
    ['..... AARR. .....', 'R'],
    ['..AA .... RR.. ....', 'R'],
  ])('of %s is %s, with a note', (board, hero) => {
    expect(heroOf(lined(board))).toBe(hero);
    expect(readingOf(lined(board)).notes.join()).toContain(`the hero is taken to be ${hero}`);
  });

  it.each([
    ['AA.. GG.. .... ....', 'A', 'G'],
    ['XX.. RR.. .... ....', 'X', 'R'],
    ['XX.. AA.. .... ....', 'X', 'A'],
    ['AA.. .... RR.. ....', 'A', 'R'],
  ])('of %s is in doubt between %s and %s', (board, usual, rival) => {
    expect(errorOf(parseBoards(board))).toEqual({
      code: 'doubtful-hero',
      message: expect.stringMatching(new RegExp(`^line 1: .*${usual}.* or ${rival}.*the option hero`)),
    });
    expect(readingOf(board)).toMatchObject({ config: { ok: true }, doubt: { heroes: [usual, rival] } });
    expect([heroOf(board, usual), heroOf(board, rival.toLowerCase())]).toEqual([usual, rival]);
  });

  it.each([
    ['...... ...... xxAA.. ...... RR.... ......', 'A'],
    ['...... ...... RRAA.. ...... xx.... ......', 'A'],
    ['AA.. XX.. .... ....', 'X'],
    ['XX.. GG.. .... ....', 'X'],
    ['AA.. .... ..xx ....', 'A'],
    ['AA..> GG.. .... ....', 'A'],
  ])('of %s is plainly %s', (board, hero) => {
    expect(unwrap(parseBoards(board))).toEqual([{ board: board.replace(/[ >]/g, '') }]);
    expect([heroOf(board), readingOf(board).notes]).toEqual([hero, []]);
  });

  it('is said to be at the exit already', () => {
    expect(readingOf('.... ..AA .... ....').notes).toEqual(['the hero A is already at the exit']);
  });

  it('leaves by the exit that the caller gives', () => {
    expect(solutionOf('BB.. .... .R.. .R..', { hero: 'R', exit: 'top' })).toBe('B+2 R-2');
  });
});
