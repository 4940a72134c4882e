import { describe, expect, it } from 'vitest';
import { parseBoards, readBoards, unwrap } from '../src/index';
import { errorOf } from './boards';
import { boardsOf, lined } from './read';

const GRID = '..B.\nAAB.\n....\n....';
const LINE = GRID.replaceAll('\n', '');
const FRAMED = `+----+\n${GRID.replace(/.+/g, '|$&|')}\n+----+`;
const HASHED = `######\n${GRID.replace(/.+/g, '#$&#')}\n######`;
const WIDE = lined('..B... AAB... ......');
const TABLE = 'car,orientation,col,row,length\nX,H,1,2,2\nB,V,4,1,2';

describe('a file of boards', () => {
  it.each([
    ['one-line boards', `${LINE}\n\n2 ${LINE} 9\n`, [1, 3]],
    ['one-line boards of nine cells', 'AA.......\n...AA....\n', [1, 2]],
    ['grids apart by a blank line', `${GRID}\n\n${GRID}`, [1, 6]],
    ['grids with nothing between', `${GRID}\n${GRID}`, [1, 5]],
    ['double-spaced grids', `${GRID}\n${GRID}`.replaceAll('\n', '\r\r\n'), [1, 9]],
    ['a double-spaced rectangle', WIDE.replaceAll('\n', '\n\n'), [1]],
    ['a grid with an empty line in it', GRID.replace('\n....', '\n\n....'), [1]],
    ['rectangles that would make a square', `${WIDE}\n\n${WIDE}`, [1, 5]],
    ['a rectangle twice as high as wide', lined('... AAB ..B ... CC. ...'), [1]],
    ['rows apart by slashes', '..B./AAB./..../....\n,,,/A,A,,/,,,/,,,', [1, 2]],
    ['sheets with blank rows', ',,,\nA,A,,\n,,,\n,,,\n\n\t\tB\t\nA\tA\tB\t\n\t\t\t\n\t\t\t\n', [1, 6]],
    ['grids in a sheet as wide as both are high', `${GRID}\n${GRID}\n`.replaceAll('\n', ',,,,\n'), [1, 5]],
    ['a sheet with an empty line in it', ',,B,\nA,A,B,\n\n,,,\nC,C,,', [1]],
    ['a wall first, and a board commented out', `#${LINE.slice(1)}\n#${LINE}\n${LINE}`, [1, 3]],
    ['both kinds', `${GRID}\n${LINE}\n${GRID}`, [1, 5, 6]],
    ['a header and an empty row', `\ufeffmoves,board,size\n2,${LINE},9\n,,\n`, [2]],
    ['a header over grids', `moves,board,size\n${GRID}\n\n${GRID}`, [2, 7]],
    ['titles', `Level 1\n${GRID}\nLevel 2\n${GRID}\n\nEASY\n${GRID}\nby Sam`, [2, 7, 13]],
    ['numbers', `1\n${GRID}\n2\n${GRID}`, [2, 7]],
    ['comments', `# Easy ones\n${GRID}\n#2\n${GRID}\n# ${LINE}\n// the end`, [2, 7]],
    ['rules between', `${GRID}\n----\n${GRID}\n========\n${GRID}`, [1, 6, 11]],
    ['frames', `${FRAMED}\n${FRAMED}\n\n${HASHED}\n${HASHED}`, [1, 7, 14, 20]],
    ['lists', 'X12H\nA31V\n\nX02H\n\nA21V', [1, 4]],
    ['tables of vehicles', `${TABLE}\n\nSecond board\n${TABLE}\n\nX,H,1,2,2`, [1, 6, 10]],
    ['a JSON value a line', `{"board":"${LINE}"}\n\n{"board":"${LINE}"}`, [1, 3]],
  ])('is split where each starts, with %s', (_what, text, lines) => {
    const readings = unwrap(readBoards(text));
    expect(readings.map(({ line, config }) => (config.ok ? line : config.error.message))).toEqual(lines);
  });

  it.each([
    ['a short line', `${LINE.slice(1)}\n${LINE}`],
    ['a short line with its moves', `2 ${LINE.slice(3)}\n2 ${LINE}`],
    ['a short row', `${GRID.slice(1)}\n\n${GRID}`],
    ['a stray sign', `${GRID.replace('AA', 'A?')}\n\n${GRID}`],
    ['a remark after a row', `${GRID.replace('B.', 'B. my truck')}\n\n${GRID}`],
    ['two rows', `${GRID.slice(0, 9)}\n\n${GRID}`],
  ])('keeps a bad board apart from the next, with %s', (_what, text) => {
    expect(unwrap(readBoards(text)).map(({ config }) => config.ok)).toEqual([false, true]);
    expect(errorOf(parseBoards(text)).message).toMatch(/^line 1: read as /);
  });

  it('keeps the stated numbers', () => {
    expect(unwrap(readBoards(`02 ${LINE} 9\n3;${LINE};14`))).toMatchObject([
      { moves: 2, positions: 9 },
      { moves: 3, positions: 14 },
    ]);
  });

  it('parts the levels of one table by their column', () => {
    const text = 'level,car,orientation,col,row,length\n1,X,H,1,2,2\n,B,V,3,1,2\n2,X,H,1,2,2\n2,C,V,3,2,2';
    expect(boardsOf(text)).toEqual(['..B XXB ...', '... XXC ..C']);
  });

  it.each([
    ['limit of 16,000,000 characters', ' '.repeat(16_000_001)],
    ['limit of 200,000 lines', '.\n'.repeat(200_001)],
    ['limit of 4096 characters', 'AA.'.repeat(100_000)],
    ['UTF-16', [...GRID].join('\0')],
    ['holds no board', ' \n'],
    ['line 2, "Dear diary", is in no known notation', '# Notes\nDear diary'],
    ['XML', '<board size="6">\n<car id="X" x="1" y="2"/>\n</board>'],
    ['YAML', 'cars:\n  - name: X\n    col: 1'],
  ])('is refused with "%s"', (cause, text) => {
    expect(errorOf(parseBoards(text))).toEqual({ code: 'invalid-board', message: expect.stringContaining(cause) });
  });

  it('refuses wrong arguments', () => {
    expect(errorOf(parseBoards(7 as never)).code).toBe('invalid-board');
    expect(errorOf(parseBoards(LINE, { size: 13 })).code).toBe('invalid-options');
  });
});
