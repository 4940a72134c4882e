import { describe, expect, it } from 'vitest';
import { create, parseBoards, readBoards, unwrap, vehicles, walls } from '../src/index';
import { errorOf, start } from './boards';
import { boardsOf, readingOf, solutionOf } from './read';

const BOARD = 'A... AXXO ...O BB.O';
const HEADER = 'car,orientation,col,row,length';
const CSV = `${HEADER}\nA,V,1,1,2\nX,H,2,2,2\nO,V,4,2,3\nB,H,1,4,2`;

describe('a table of vehicles', () => {
  it.each([
    ['from 1', CSV],
    ['from 0', `${HEADER}\nA,V,0,0,2\nX,H,1,1,2\nO,V,3,1,3\nB,H,0,3,2`],
    [
      'with other columns',
      'Length,Y,X,Colour,Direction,ID\n2,1,1,,vertical,A\n2,2,2,"red, dark",h,X\n3,2,4,,v,O\n2,4,1,,h,B',
    ],
    [
      'from Excel',
      `\ufeffsep=;\r\nMy board;;;;\r\n;;;;\r\n${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')}\r\n;;;;\r\n`,
    ],
    ['with tabs', CSV.replaceAll(',', '\t')],
    ['with spaces', CSV.replaceAll(',', '  ')],
    ['with spaces after its commas', CSV.replaceAll(',', ', ')],
    ['with quotes', CSV.replace(/\w+/g, '"$&"')],
    ['with curly quotes', CSV.replace(/\w+/g, '“$&”')],
    ['with decimals', CSV.replace(/\d/g, '$&.0')],
    ['with exponents', CSV.replace(/\d/g, '$&.00E+00')],
    ['with comments and empty rows', `# Monday\n${CSV.replace('\nO', '\n\n# the lorry\nO')}\nTotal,,,,9`],
    ['in Markdown', CSV.replaceAll(',', ' | ').replace(/.+/g, '| $& |').replace('\n', '\n|---|---|---|---|---|\n')],
  ])('is read %s', (_how, text) => {
    expect(boardsOf(text)).toEqual([BOARD]);
    expect(readingOf(text).notation).toBe('vehicle-table');
  });

  it('keeps names of two letters, and X as the hero in any row', () => {
    expect(solutionOf(`${HEADER}\nX,H,1,1,2\nAB,V,3,1,2\nA,H,1,2,2`)).toBe('AB+1 X+1');
  });

  it('says so if the hero is not in the usual row', () => {
    expect(readingOf(`${HEADER}\nX,H,1,4,2\nA,V,4,1,2`).notes.join()).toContain('not in the usual exit row');
  });

  it('has the size that is given, and else says which it took', () => {
    expect(boardsOf(CSV, { size: 5 })).toEqual(['A.... AXXO. ...O. BB.O. .....']);
    expect(readingOf(CSV).notes).toEqual([
      'rows and columns count from 1, at the top left',
      expect.stringContaining('side is taken as 4'),
    ]);
    expect(errorOf(parseBoards(CSV, { size: 3 })).message).toMatch(/^line 4: .*vehicle O is off the board/);
  });

  it.each([
    [CSV.replace('B,H,1,4', 'B,H,3,4'), 'line 5: read as a CSV table of vehicles, vehicle B overlaps vehicle O'],
    [CSV.replace('B,H', 'A,H'), 'line 5: read as a CSV table of vehicles, two vehicles have the name A'],
    [CSV.replace('O,V', 'O,D'), 'orientation of O must be H or V, not "D"'],
    [CSV.replace('4,2,3', '4,,3'), 'row of O must be a whole number'],
    [CSV.replace('4,2,3', '4,2,1'), 'length of O must be a whole number from 2'],
    [CSV.replace('O,V,4,2,3', 'O;V;4;2;3'), 'line 4'],
    [CSV.replace('X,H', 'G,H'), 'no vehicle X'],
    [CSV.replace(',length', ''), 'line 1: read as a CSV table of vehicles, its header has no column length'],
    [HEADER, 'no vehicle under its header'],
  ])('is refused with the cause, case %#', (text, cause) => {
    expect(errorOf(parseBoards(text)).message).toContain(cause);
  });

  it('may be JSON, such as boardFrom takes', () => {
    const state = start('....x/.RRB.>/...B.');
    const { rows, cols, hero, exit } = state;
    const text = JSON.stringify({ rows, cols, hero, exit, vehicles: vehicles(state), walls: walls(state) });
    expect(unwrap(create(unwrap(parseBoards(text))[0]))).toEqual(state);
  });
});

describe('a list of vehicles', () => {
  it.each([
    ['as X12H', 'X12H\nA40H\nP31V'],
    ['under a title', 'Card 3\nX12H\nA40H\nP31V\n'],
    ['under a short title', 'Level 12\nX12H\nA40H\nP31V'],
    ['counted from 1', 'X23H\nA51H\nP42V'],
    ['with the row first', 'X21H\nA04H\nP13V'],
    ['on one line', 'X12H, A40H, P31V'],
    ['with lengths', 'X12H2\nA40H2\nP31V3'],
    ['with spaces, the row first', '6 6\nX 2 1 H 2\nA 0 4 H 2\nP 1 3 V 3'],
    ['as CSV with no header', 'X,H,2,3,2\nA,H,5,1,2\nP,V,4,2,3'],
  ])('is read %s', (_how, text) => {
    expect(boardsOf(text)).toEqual(['....AA ...P.. .XXP.. ...P.. ...... ......']);
    expect(readingOf(text).notation).toBe('vehicle-list');
  });

  it('may have walls, which are no comments', () => {
    expect(boardsOf('4,4\n#,3,3\nX,0,1,H,2\nA,2,0,V,2\n#,0,0')).toEqual(['x.A. XXA. .... ...x']);
  });

  it.each(['A4H', 'A40D', 'AS0H', 'A40'])('is one bad board with the damaged line %s', (damaged) => {
    for (const text of [`X12H\n${damaged}\nP31V`, `X12H\nP31V\n${damaged}`, `${damaged}\nX12H`]) {
      expect(unwrap(readBoards(text)).map(({ config }) => errorOf(config).message)).toEqual([
        expect.stringContaining(`"${damaged}" is no vehicle`),
      ]);
    }
  });

  it.each([
    ['X12H\nA22V', 'line 2: read as a list of vehicles, vehicle A overlaps vehicle X'],
    ['X,H,2,3,2\nA,D,5,1,2', 'line 2: read as a list of vehicles, "A,D,5,1,2" is no vehicle'],
    ['X 2 2 H 2\nA 0 4 H 2', 'does not show which number is the column'],
    ['2 H 2 0\n3 V 0 4', 'have no known order'],
  ])('is refused with the cause, case %#', (text, cause) => {
    expect(errorOf(parseBoards(text)).message).toContain(cause);
  });
});

describe('a table of boards', () => {
  const [ONE, TWO] = ['..B.AAB.........', '....AA..........'];
  const stated = (text: string) =>
    unwrap(readBoards(text)).map(({ config, moves, positions }) => [unwrap(config).board, moves, positions]);

  it.each([
    ['semicolons', `moves;board;size\n2;${ONE};5\n;${TWO};`],
    ['no header', `2;${ONE};5\n;${TWO};`],
    ['columns in any order', `Positions,Notes,Board,Moves\n5,"easy, ""short""",${ONE},2\n,,${TWO},`],
    ['a title and comments', `Best boards;;\n\n# by Sam\nboard;moves;size\n${ONE};2,0;5\n# ${ONE};9;9\n${TWO};N/A;4x4`],
    ['a column of numbers', `#,board,moves,positions\n#1,${ONE},2,5\n#2,${TWO}`],
    [
      'a grid in each cell',
      `board,moves,size\n"${ONE.replace(/.{4}/g, '$&\n')}",2,5\n"${TWO.replace(/.{4}/g, '$&\n')}",,`,
    ],
    ['JSON', JSON.stringify([{ board: ONE, moves: 2, positions: 5 }, TWO])],
  ])('is read with %s', (_how, text) => {
    expect(stated(text)).toEqual([
      [ONE, 2, 5],
      [TWO, undefined, undefined],
    ]);
  });

  it('takes the hero from its column', () => {
    expect(solutionOf('board,hero\nGG..AA..........,G')).toBe('G+2');
  });

  it('takes a target for the hero only if it names a vehicle', () => {
    expect(solutionOf('board,target\nGG..AA..........,G')).toBe('G+2');
    expect(solutionOf('board,target\nGG..AA..........,12')).toBe('A+2');
  });

  it('says that it ignores an exit given by numbers', () => {
    expect(readingOf(JSON.stringify({ board: ONE, exit: [1, 0] })).notes.join()).toContain('"exit" is ignored');
  });

  it('says that it ignores fields with no header', () => {
    expect(readingOf(`Monday,${ONE},2`)).toMatchObject({ notes: [expect.stringContaining('no header')] });
  });

  it.each([
    [`moves,board\n2,${ONE}\n#REF!,${ONE}`, 'line 3: read as a table of boards, its moves must be a whole number'],
    [`board,notes\n${ONE},"two\nlines"\n${ONE.slice(1)},`, 'line 4: read as a table of boards, the board has 15 cells'],
    [`board,notes\n${ONE},"open\n${TWO},x`, 'a quote opens here'],
    ['board,moves', 'no board under its header'],
    [JSON.stringify([ONE, ONE.slice(1)]), 'line 1, board 2: read as JSON'],
    [`board,moves\n,${ONE},2`, 'wrong column'],
  ])('is refused with the cause, case %#', (text, cause) => {
    expect(errorOf(parseBoards(text)).message).toContain(cause);
  });
});
