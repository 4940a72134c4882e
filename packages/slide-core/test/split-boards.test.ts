import { describe, expect, it } from 'vitest';
import { splitBoards } from '../src/cli/split-boards';

const GRID = '..B.\nAAB.\n....\n....';
const LINE = GRID.replaceAll('\n', '');

describe('a file of boards', () => {
  it.each([
    ['one-line boards', `${LINE}\n\n2 ${LINE} 9\n`, [1, 3]],
    ['grids apart by a blank line', `${GRID}\n\n${GRID}`, [1, 6]],
    ['grids with nothing between', `${GRID}\n${GRID}`, [1, 5]],
    ['double-spaced grids', `${GRID}\n${GRID}`.replaceAll('\n', '\r\r\n'), [1, 9]],
    ['rows apart by slashes', '..B./AAB./..../....\n,,,/A,A,,/,,,/,,,', [1, 2]],
    ['sheets with blank rows', ',,,\nA,A,,\n,,,\n,,,\n\n\t\tB\t\nA\tA\tB\t\n\t\t\t\n\t\t\t\n', [1, 6]],
    ['grids in a sheet as wide as both are high', `${GRID}\n${GRID}\n`.replaceAll('\n', ',,,,\n'), [1, 5]],
    ['both kinds', `${GRID}\n${LINE}\n${GRID}`, [1, 5, 6]],
    ['a header and an empty row', `\ufeffmoves,board,size\n2,${LINE},9\n,,\n`, [2]],
    ['bad lines, none of which is dropped', `#N/A,${LINE}\n# ${LINE}\nMy boards`, [1, 2, 3]],
    ['a short grid before a whole one', `${GRID.slice(5)}\n\n${GRID}`, [1, 5]],
  ])('is split where each starts, with %s', (_what, text, lines) => {
    expect(splitBoards(text).map(({ line }) => line)).toEqual(lines);
  });

  it('keeps the stated numbers', () => {
    expect(splitBoards(`02 ${LINE} 9`)).toMatchObject([{ moves: 2, positions: 9 }]);
  });
});
