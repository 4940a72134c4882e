import { describe, expect, it } from 'vitest';
import { readStoredDraft } from '../../src/editor/draft/draft';
import { emptyLayout, newPiece, resized, withPiece } from '../../src/editor/draft/edits';
import { hasRoom, stateOf, WALL } from '../../src/editor/draft/layout';
import { Placer } from '../../src/editor/draft/placer';
import { layoutOn, rowsOf } from './boards';

const START = '..A./XXA./..../x...';
const CAR = { length: 2, axis: 'horizontal' };
const TRUCK = { length: 3, axis: 'vertical' };
const at = ([row, col]: number[]) => ({ row, col });

function bench(start = START) {
  const board = {
    layout: layoutOn(start),
    told: undefined,
    setLayout: (layout) => Object.assign(board, { layout }),
    tell: (told) => Object.assign(board, { told }),
  };
  const placer = new Placer(board);
  return {
    board,
    placer,
    result: () => [rowsOf(board.layout), board.told],
    tap: (...cells) => cells.map(at).map((cell) => placer.press(cell).release(cell)),
  };
}

describe('a drag', () => {
  it.each([
    ['moves a vehicle to any lane', [0, 2], [2.2, 2.9], '..../XX../...A/x..A', 'placed'],
    ['moves a wall', [3, 0], [0, 0], 'x.A./XXA./..../....', 'placed'],
    ['takes the hero to another row', [1, 0], [2, 1], '..A./..A./.XX./x...', 'placed'],
    ['slips to a free place nearby', [0, 2], [1.4, 1.1], '..../XX../.A../xA..', 'placed'],
    ['stays on the board at its edge', [0, 2], [3.2, 3.9], '..../XX../...A/x..A', 'placed'],
    ['is refused where there is no room', [0, 2], [1, 0], START, 'no-room'],
    ['off the board removes', [0, 2], [5, 2], '..../XX../..../x...', 'removed'],
    ['off the board leaves the hero', [1, 0], [-3, 0], START, 'hero-stays'],
  ])('%s', (_, from, to, ...expected) => {
    const { placer, result } = bench();
    placer.press(at(from)).release(at(to));
    expect([...result(), placer.carried.value]).toEqual([...expected, undefined]);
  });

  it('from the tray adds a vehicle under the finger, and nothing if it ends off the board', () => {
    const { placer, result } = bench();
    placer.pressTray(at([6, 1]), CAR).release(at([6, 3]));
    placer.pressTray(at([6, 1]), TRUCK).release(at([2, 3]));
    expect(result()).toEqual(['..A./XXAB/...B/x..B', 'placed']);
  });

  it('changes nothing if it is cancelled, or if the board changes under it', () => {
    const { board, placer } = bench();
    const cancelled = placer.press(at([0, 2]));
    cancelled.move(at([2, 3]));
    cancelled.cancel();
    expect([rowsOf(board.layout), placer.carried.value]).toEqual([START, undefined]);
    const stale = placer.press(at([0, 2]));
    stale.move(at([2, 3]));
    board.layout = emptyLayout(4);
    stale.release(at([2, 3]));
    expect([rowsOf(board.layout), placer.carried.value]).toEqual(['..../XX../..../....', undefined]);
  });
});

describe('taps and keys', () => {
  it('add a shape again and again, over the cell that is tapped', () => {
    const { placer, tap, result } = bench();
    placer.choose(CAR);
    tap([2, 0], [3, 3], [0, 3]);
    expect(result()).toEqual(['..A./XXA./BB../x.CC', 'no-room']);
    placer.choose(WALL);
    tap([0, 3]);
    expect(result()).toEqual(['..Ax/XXA./BB../x.CC', 'placed']);
  });

  it.each([
    ['move a piece', ['02', '33'], '..../XX../...A/x..A', 'placed'],
    ['turn a piece', ['02', '12'], '..AA/XX../..../x...', 'turned'],
    ['do not turn the hero', ['10', '10'], START, 'hero-faces-exit'],
    ['let go off the board', ['02', '55', '33'], START, 'nothing-selected'],
  ])('%s', (_, cells, ...expected) => {
    const { tap, result } = bench();
    tap(...cells.map((cell) => [...cell].map(Number)));
    expect(result()).toEqual(expected);
  });

  it('push a piece across its lane, up to the edge, and remove it', () => {
    const { placer, result } = bench();
    expect([2, 3].map((col) => placer.push(at([0, col]), at([0, 1])))).toEqual([true, false]);
    expect(result()).toEqual(['...A/XX.A/..../x...', 'no-room']);
    placer.remove(placer.selected);
    expect(result()).toEqual(['..../XX../..../x...', 'removed']);
  });
});

it('keeps the hero on a board that is cut down, and drops what no longer fits', () => {
  const large = layoutOn('AA..../.....B/.....B/.CC.../....../...XX.');
  expect(rowsOf(resized(large, 4))).toBe('AA../..../..../.XX.');
  expect(rowsOf(resized(layoutOn(START), 5))).toBe('..A../XXA../...../x..../.....');
});

it('has a name for every car that the largest board holds', () => {
  let layout = emptyLayout(12);
  for (let cell = 0; cell < 144; cell += 2) {
    const car = { ...newPiece(layout, CAR), row: Math.floor(cell / 12), col: cell % 12 };
    if (hasRoom(layout, car)) layout = withPiece(layout, car);
  }
  expect([layout.pieces.length, stateOf(layout).hero]).toEqual([72, 'X']);
});

it('reads a stored draft, and refuses a damaged one', () => {
  const draft = { name: 'Mine', board: '..A.XXA.....x...' };
  const stored = [draft, null, 7, { name: 'Mine' }, { ...draft, board: 'XX.' }, { ...draft, name: 1 }];
  expect(stored.map(readStoredDraft)).toEqual([draft, ...Array(5).fill(undefined)]);
});
