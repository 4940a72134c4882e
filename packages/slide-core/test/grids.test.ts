import { describe, expect, it } from 'vitest';
import { parseBoards } from '../src/index';
import { errorOf } from './boards';
import { boardsOf, lined, readingOf, solutionOf } from './read';

const BOARD = 'CC.B.. ...B.. .XXB.. D..... D...EE ......';
const GRID = lined(BOARD);
const MARKED = '..B. RRB.> .... ....';
const eachRow = (change: (row: string, at: number) => string): string => BOARD.split(' ').map(change).join('\n');
const spaced = (row: string, gap = ' '): string => [...row].join(gap);
const CELLS = BOARD.split(' ').map((row) => [...row]);
const RULE = '+---+---+---+---+---+---+';
const framed = (edge: string, row: (row: string, at: number) => string): string => `${edge}\n${eachRow(row)}\n${edge}`;

describe('a grid', () => {
  it.each([
    ['under a title', 'board-text', `Puzzle 12: hard\n${GRID}`],
    ['under a title as wide as it', 'board-text', `Level1\n${GRID}`],
    ['under a code', 'board-text', `A07\n${GRID}`],
    ['under an underlined title', 'board-text', `Monday\n------\n${GRID}`],
    ['under a banner', 'board-text', `=== Rush Hour ===\n\n${GRID}\n\nMoves: 2`],
    ['under a boxed comment', 'board-text', `##########\n# My board\n##########\n${GRID}`],
    ['in a Markdown fence', 'board-text', `\`\`\`text\n${GRID}\n\`\`\``],
    ['under its size', 'grid', `6 6\n${GRID}`],
    ['under its size with an x', 'grid', `6x6\n${GRID}`],
    ['under its side', 'board-text', `6\n${GRID}`],
    ['with 0 for empty', 'grid', GRID.replaceAll('.', '0')],
    ['with * for empty', 'grid', GRID.replaceAll('.', '*')],
    ['with an ellipsis for three dots', 'board-text', GRID.replaceAll('...', '…')],
    ['in curly quotes', 'board-text', eachRow((row) => `“${row}”,`)],
    ['with semicolons and blank cells', 'grid', `sep=;\n${eachRow((row) => spaced(row, ';').replaceAll('.', ''))}`],
    ['with numbered rows and columns', 'grid', `  1 2 3 4 5 6\n${eachRow((row, at) => `${at + 1} ${spaced(row)}`)}`],
    ['with an arrow', 'board-text', eachRow((row, at) => (at === 2 ? `${row} =>` : row))],
    ['with the word exit', 'grid', eachRow((row, at) => (at === 2 ? `${spaced(row)}  <- exit` : spaced(row)))],
    ['in #', 'framed-grid', framed('########', (row) => `#${row}#`)],
    ['in # with a gap', 'framed-grid', framed('########', (row, at) => `#${row}${at === 2 ? '' : '#'}`)],
    ['in # with a dot', 'framed-grid', framed('########', (row, at) => `#${row}${at === 2 ? '.' : '#'}`)],
    ['in # with spaces for empty', 'framed-grid', framed('########', (row) => `#${row.replaceAll('.', ' ')}#`)],
    ['in spaced #', 'framed-grid', framed(spaced('########'), (row, at) => spaced(`#${row}${at === 2 ? '' : '#'}`))],
    ['in +-|', 'framed-grid', framed('+------+', (row, at) => `|${row}${at === 2 ? ' ' : '|'}`)],
    ['in +-| with dashes for empty', 'framed-grid', framed('+------+', (row) => `|${row.replaceAll('.', '-')}|`)],
    [
      'in a wide frame',
      'framed-grid',
      framed('+-------------+', (row, at) => `| ${spaced(row)} ${at === 2 ? '=>' : '|'}`),
    ],
    [
      'in a wide, blank frame',
      'framed-grid',
      framed('-'.repeat(15), (row) => `| ${spaced(row).replaceAll('.', ' ')} |`),
    ],
    ['between bars', 'framed-grid', eachRow((row, at) => `|${row}${at === 2 ? '>' : '|'}`)],
    [
      'in boxes',
      'framed-grid',
      `${RULE}\n${eachRow((row) => `| ${spaced(row.replaceAll('.', ' '), ' | ')} |\n${RULE}`)}`,
    ],
    ['in drawn lines', 'framed-grid', `┌──────┐\n${eachRow((row) => `│${row}│`)}\n└──────┘`],
    ['as JSON rows', 'json', JSON.stringify(BOARD.split(' '), null, 2)],
    ['as a list in a program', 'json', `const board = [\n${eachRow((row) => `  '${row}',`)}\n];`],
    ['as JSON cells', 'json', JSON.stringify(CELLS)],
    ['as JSON with null', 'json', JSON.stringify({ name: 'One', grid: CELLS }).replaceAll('"."', 'null')],
    ['as a JSON pack', 'json', JSON.stringify({ title: 'Mine', levels: [{ id: 1, board: BOARD }] })],
    ['as Python prints it', 'json', CELLS.map((row) => JSON.stringify(row).replaceAll('"', "'")).join('\n')],
  ])('is read %s', (_how, notation, text) => {
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '  \r\n')}\r\n\r\n`]) {
      expect(boardsOf(saved)).toEqual([BOARD]);
      expect(readingOf(saved).notation).toBe(notation);
    }
  });

  it.each([
    ['lower case', GRID.toLowerCase(), 'b+3 x+3'],
    ['lower case on one line', BOARD.toLowerCase().replaceAll(' ', ''), 'b+3 x+3'],
    ['lower case with o for empty and x for walls', lined('xxbo aabo oooo oooo'), 'b+2 a+2'],
    ['lower case with a vehicle o', lined('..o. aao. .... ....'), 'o+2 a+2'],
    ['digits', lined('0020 1120 0000 0000'), '2+2 1+2'],
    ['digits on one line', '2 0020112000000000', '2+2 1+2'],
    ['digits with a vehicle 0', lined('..1. 001. .... ....'), '1+2 0+2'],
    ['numbers', '0 0 12 0\n1 1 12 0\n0 0  0 0\n0 0  0 0', '12+2 1+2'],
    ['numbers with -1 for empty', '[[-1,-1,1,-1],[0,0,1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1]]', '1+2 0+2'],
    ['numbers as NumPy prints them', '[[0 0 2 0]\n [1 1 2 0]\n [0 0 0 0]\n [0 0 0 0]]', '2+2 1+2'],
    ['numbers with decimals', '0.0,0.0,12.0,0.0\n1.00e+00,1.00e+00,1.20e+01,0\n0,0,0,0\n0,0,0,0', '12+2 1+2'],
    ['two letters', ',,AB,\nX,X,AB,\n,,,\n,,,', 'AB+2 X+2'],
  ])('keeps its names in %s', (_how, text, solution) => {
    expect(solutionOf(text)).toBe(solution);
  });

  it.each([
    ['#.B. AAB. .... ...#', 'x.B. AAB. .... ...x'],
    ['#... AAB. ..B. ####', 'x... AAB. ..B. xxxx'],
    ['###### #..B.# #RRB. #....# #....# ######', MARKED],
    ['##### #.B.# .BAA# #...# #####'.replace('#.B.#', '#B..#'), 'B.. <BAA ...'],
    ['+-^-+ |BB.| |.A.| |.A.| +---+', '=^= BB. .A. .A.'],
    ['##### #..A# #..A# #.BB# ###.#', '..A ..A .BB ==v'],
  ])('has the walls and the exit of %s', (rows, board) => {
    expect(boardsOf(lined(rows))).toEqual([board]);
  });

  it.each([
    [`5 6\n${GRID}`, 'line 2: read as a grid of letters or digits, its size line says 5 by 6, but it has 6 rows'],
    [GRID.toLowerCase().replace('ee', 'e.'), 'vehicle e has only one cell'],
    [GRID.replace('CC.B..', 'QwErTy'), 'line 1: read as board text, "QwErTy" may be a title or a damaged row'],
    ['about 3,0,0,0\n1,1,2,0\n0,0,2,0\n0,0,0,0', 'may be a title or a damaged row'],
    ['#N/A,0,0,0\n1,1,2,0\n0,0,2,0\n0,0,0,0', "the spreadsheet's error #N/A"],
    [GRID.replace('XX', '@@'), 'the board has "@"'],
    ['+---+\n|AA. \n|... \n|...|\n|...|\n|...|\n+---+', 'read as a framed grid, the frame has more than one opening'],
    ['[\n"AA.",\n"..."\n"..."]', 'line 4: read as JSON, at column 1: expected a comma'],
    ['{"speed": 3}', 'read as JSON, a board is text'],
  ])('is refused with the cause, case %#', (text, cause) => {
    expect(errorOf(parseBoards(text)).message).toContain(cause);
  });
});

describe('a grid with P and K', () => {
  it.each([
    ['right', '3 4\n1\n..A.\nPPA.K\n....', '..A. PPA.> ....'],
    ['left', '3 4\n1\n .A..\nK.APP\n ....', '.A.. <.APP ....'],
    ['left, with no indent', '3 4\n1\n.A..\nK.APP\n....', '.A.. <.APP ....'],
    ['left of the first row', '3 4\n1\nK.APP\n .A..\n ....', '<.APP .A.. ....'],
    ['top', '4 3\n1\n K\nAA.\n...\n.P.\n.P.', '=^= AA. ... .P. .P.'],
    ['top, among dots', '4 3\n1\n.K.\nAA.\n...\n.P.\n.P.', '=^= AA. ... .P. .P.'],
    ['top, with no indent', '4 3\n1\nK\nAA.\n...\n.P.\n.P.', '=^= AA. ... .P. .P.'],
    ['bottom', '4 3\n1\n..P\n..P\n.AA\n...\n  K  ', '..P ..P .AA ... ==v'],
    ['bottom of a square', '3 3\n1\nP..\nP..\nAA.\nK', 'P.. P.. AA. v=='],
    ['bottom, with spaced cells', '3 3\n1\n. P .\n. P .\nA A .\n  K', '.P. .P. AA. =v='],
    ['right, with no numbers', '..A.\nPPA.K\n....', '..A. PPA.> ....'],
    [
      'right of twelve cells',
      '3 12\n1\n..A.........\nPPA.........K\n............',
      '..A......... PPA.........> ............',
    ],
  ])('has its exit at the %s', (_side, text, board) => {
    expect(boardsOf(text)).toEqual([board]);
    expect(readingOf(text)).toMatchObject({ notation: 'pk-grid', config: { value: { hero: 'P' } } });
  });

  it('says that its count is wrong', () => {
    expect(readingOf('3 3\n4\n..A\nPPAK\n...').notes).toEqual([
      'it has 1 vehicle beside the hero, though its count says 4',
    ]);
  });

  it.each([
    ['3 3\n1\n..AK\nPPA\n...', 'P does not face the exit'],
    ['3 3\n0\n  K\n...\n.P.\n.P.', 'P does not face the exit'],
    ['3 3\n0\n...\nPPK\n...', 'K is inside the grid'],
    ['4 3\n0\n...\nPP.K\n...', 'says 4 by 3'],
  ])('is refused with the cause, case %#', (text, cause) => {
    expect(errorOf(parseBoards(text)).message).toMatch(new RegExp(`^line 3: read as a grid with the hero P.*${cause}`));
  });
});
