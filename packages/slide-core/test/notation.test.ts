import { describe, expect, it } from 'vitest';
import { configKey, create, formatBoard, unwrap } from '../src/index';
import { errorOf, start } from './boards';

const ROWS = ['x.B.', 'AAB.', '....', '.CCC'];
const ONE_LINE = ROWS.join('');
const apart = (separator: string): string => ROWS.map((row) => [...row].join(separator)).join('\n');

describe('a board', () => {
  it.each([
    ['on one line', ONE_LINE],
    ['a line a row', ROWS.join('\n')],
    ['with rows apart by spaces', ROWS.join(' ')],
    ['with o for empty', ONE_LINE.replaceAll('.', 'o')],
    ['with - for empty', ONE_LINE.replaceAll('.', '-')],
    ['with _ for empty', ONE_LINE.replaceAll('.', '_')],
    ['with spaces', apart(' ')],
    ['with no-break spaces', apart('\u00a0')],
    ['with tabs', apart('\t')],
    ['with commas', apart(', ')],
    ['in quoted cells', `"${apart('","').replaceAll('\n', '"\n"')}"`],
    ['after its moves', `3 ${ONE_LINE}`],
    ['as a database line', `03 ${ONE_LINE} 14`],
    ['as a database line with commas', `3,${ONE_LINE},14`],
    ['with rows apart by slashes', ROWS.join('/')],
    ['as a database line with slashes', `3 ${ROWS.join('/')} 14`],
    ['as a list of rows', ROWS],
    ['with blank cells between commas', apart(',').replaceAll('.', '')],
    ['with blank cells between tabs', apart('\t').replaceAll('.', '')],
    ['with blank cells on one line', [...ONE_LINE].join().replaceAll('.', '')],
    ['inside a margin', `,,,,\n${apart(',').replace(/^/gm, ',')}`],
    ['lined up with tabs', apart('\t\t')],
    ['from Windows', `\ufeff${ROWS.join('\r\n')}\r\n`],
    ['among blank lines', `\n\n  ${ROWS.join(' \n\n  ')}\n\n`],
  ])('reads the same %s', (_how, board) => {
    expect(formatBoard(start(board))).toBe(ROWS.join('\n'));
    expect(unwrap(configKey({ board }))).toBe(unwrap(configKey({ board: ONE_LINE })));
  });

  it.each([3, 4, 5, 6, 7, 8, 9, 12])('may be %i cells a side', (size) => {
    expect(start('AA'.padEnd(size * size, '.')).size).toBe(size);
  });

  it('may be one line of cells that are blank but for the hero', () => {
    expect(formatBoard(start(',,,,A,A,,,,,,,,,,'))).toBe('....\nAA..\n....\n....');
  });

  it('has the hero X where there is one, and keeps its letters', () => {
    const state = start('AA.Q XX.Q .... ....');
    expect([state.hero, formatBoard(state)]).toEqual(['X', 'AA.Q\nXX.Q\n....\n....']);
  });

  it.each([
    ['BB.. .... .... ....', 'no hero'],
    ['A... A... .... ....', 'the hero A is vertical'],
    ['AA.. BB.. .B.. ....', 'vehicle B is bent at row 2, column 1'],
    ['AA.. .B.. BB.. ....', 'vehicle B is bent'],
    ['AA.. BB.B .... ....', 'vehicle B is split at row 1, column 3'],
    ['AA.B B... .... ....', 'vehicle B is split'],
    ['AA.. ..B. .... ....', 'vehicle B has only one cell'],
    ['AA.. ..X. .... ....', 'a wall is a lower-case x'],
    ['AAOO OOOO OOOO OOOO', 'an empty cell is a lower-case o'],
    ['AA.. .... .... ...', 'has 15 cells'],
    ['AA'.padEnd(169, '.'), 'has 169 cells'],
    ['AA..\n....\n...\n....', 'row 2 has 3 cells'],
    ['AA...\n.....', '2 rows of 5 cells'],
    ['AA....\n......\n.....\n......\n......', 'row 2 has 5 cells'],
    ['aa.. .... .... ....', 'lower-case letter "a" at row 0, column 0'],
    ['1100 0000 0000 0000', 'the digit "1"'],
    [`${ONE_LINE} 3`, '"moves board size"'],
    [`3.0 ${ONE_LINE}`, '"moves board size"'],
    ['AA.. ..#. .... ....', '"#" at row 1, column 2'],
    [`3;${ONE_LINE};14`, '";"'],
    ['AA…. .... .... ....', 'U+2026'],
    ['A,A,,.,.\n.,.,.,.\n.,.,.,.\n.,.,.,.', 'row 0 has 5 cells'],
    [' \n', 'is empty'],
    ['.'.repeat(5000), 'limit of 4096 characters'],
  ])('is rejected with the cause, case %#', (board, cause) => {
    expect(errorOf(create({ board }))).toEqual({ code: 'invalid-board', message: expect.stringContaining(cause) });
  });
});
