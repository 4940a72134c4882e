import { expect, it } from 'vitest';
import { splitBoard, splitSquare } from '../src/index';

it.each([
  ['#,,.,.,./.,.,,#,./,.,.,.,#/.,.,.,.,', '# . . . ./. . . # ./. . . . #/. . . . .'],
  ['\ufeff"a1",""\r\n"",b\r\n', 'a1 ./. b'],
  ['"a b"\n"c d"', 'a b/c d'],
  ['a\t\tb\n\t\t\n\tc\t', 'a . b/. . ./. c .'],
  ['a b,,c/a b c d', 'a b . c/a b c d'],
  ['a,b,\nc,d', 'a b/c d'],
  [',,\n,a,b\n,c,d', 'a b/c d'],
  ['\n\ta b c\n\t\n\t\td e f\n\t', 'a b c/d e f'],
  [',/,', '. ./. .'],
  [' \n', ''],
])('splits %j', (text, board) => {
  expect(
    splitBoard(text)
      .map((row) => row.join(' '))
      .join('/'),
  ).toBe(board);
});

it('splits very many rows', () => {
  expect(splitBoard('a\n'.repeat(200_000))).toHaveLength(200_000);
});

it.each([
  ['blank edges that the square needs', '1,2,/2,1,/,,', '12./21./...'],
  ['nothing but blanks', '\t\n\t', '../..'],
  ['a separator after each row', '1,,/,2,', '1./.2'],
  ['a blank row too many', ',/1,/,2', '1./.2'],
  ['a margin round written empty cells', '1,.,/.,2,/,,', '1./.2'],
  ['stray tabs round whole rows', '\t1.\t\n\t\t\n.2\t', '1./.2'],
  ['a blank column that could go from either side', ',1,/,,', '.1./...'],
])('reads a square with %s', (_what, text, board) => {
  expect(splitSquare(text, /\./).join('/')).toBe(board);
});
