import { describe, expect, it } from 'vitest';
import { cells, legalMoves } from '../src/index';
import { named, picture, play, start, swap } from './boards';

const REST = '/ . . . . / . . . .';

describe('a first wave', () => {
  it.each([
    ['takes one layer from each block beside a match', 'a a . #3 / #2 # a #', '_ _ _ #2 / # _ . #'],
    ['hits a block once, however much reaches it', 'a- a . #3 / . . a .', '_ _ _ #2 / . . . .'],
    ['leaves a block that is only beside a blast', 'a- a . . / . . a #', '_ _ _ _ / . . . #'],
    ['breaks ice beside a match', 'a a . I / I . a I', '_ _ _ _ / _ . . I'],
    ['breaks ice that was swapped to make the match', 'a a I . / . . a .', '_ _ _ . / . . _ .'],
    ['kills growth beside a match', 'a a . W / W . a W', '_ _ _ _ / _ . . W'],
    ['breaks the chain of a matched gem, and leaves the gem', 'a& a . . / . . a .', 'a _ _ . / . . . .'],
    ['leaves a chain beside a match', 'a a . b& / . . a .', '_ _ _ b& / . . . .'],
    ['frees a chained special without firing it', 'a- a . b|& / . . a .', '_ _ _ b| / . . . .'],
    ['takes one layer from each tile under a match', 'a= a=== . .= / . . a= .', '_ _== _ .= / . . .= .'],
    ['leaves a tile under a chain or a block', 'a&= a . #= / . . a .', 'a= _ _ _= / . . . .'],
    ['blasts the tile under an item, and leaves the item', 'a- a . K= / . . a .', '_ _ _ K / . . . .'],
    ['finds a treasure with its last tile', 'a=$ a==$ . . / . . a .', '_ _=$ _ . / . . . .'],
    ['leaves a wide treasure while a tile covers any of it', 'a a .=$1 .=$1 / . . a .', '_ _ _$ .=$ / . . . .'],
    ['finds a wide treasure once it is bare', 'a a=$1 .=$1 .$1 / . . a .', '_ _ _ . / . . . .'],
  ])('%s', (_name, before, after) => {
    expect(play(start(before + REST), '1,2 0,2').wave).toBe(picture(after + REST));
  });
});

describe('a chain', () => {
  it('keeps its gem from being swapped', () => {
    expect(legalMoves(start('a a . a& / . . a . / . . . . / . . . .'))).toEqual([swap('0,2 1,2')]);
  });

  it('lets a freed gem match in the next wave, though it has not moved', () => {
    const { all } = play(
      start('. . . . . / . . . . . / . . a . . / a& a& . a& a&', { specials: { five: 'row' } }),
      '2,2 3,2',
    );
    expect(all('matched')[1]).toMatchObject({ color: 'a', shape: 'five' });
  });
});

describe('growth', () => {
  const WALLED = 'a a . x . / . . a x W / x x x x x / * . x x x';

  it('takes a gem beside it after a move that did not hurt it', () => {
    const { state, all } = play(start(WALLED, { goals: [{ type: 'growth' }] }), '1,2 0,2');
    expect(all('spread')).toEqual([{ type: 'spread', ...swap('1,4 0,4') }]);
    expect(state.goals).toMatchObject([{ target: 1, left: 2 }]);
  });

  it('rests after a move that hurt any of it', () => {
    expect(play(start(WALLED.replace('. . a', 'W . a')), '1,2 0,2').all('spread')).toEqual([]);
  });

  it.each(['b@', 'b&', '*', 'K', 'I'])('does not take %s', (token) => {
    expect(play(start(WALLED.replace('x .', `x ${token}`)), '1,2 0,2').all('spread')).toEqual([]);
  });
});

describe('an item', () => {
  it('leaves at the end of its lane, and so does the one above it', () => {
    const { all } = play(start('. . . . / K . . . / K . a . / a a . .', { scoring: { item: 500 } }), '2,2 3,2');
    expect(all('delivered').map(({ at, points }) => [named(at), points])).toEqual([
      ['3,0', 500],
      ['3,0', 500],
    ]);
  });

  it('leaves only by a marked exit, where there is one', () => {
    const { all } = play(start('. . . . / . . . . / K K a . / a aE . .'), '2,2 3,2');
    expect(all('delivered').map(({ at }) => named(at))).toEqual(['3,1']);
  });
});

it('brings an arrival every so many moves, until all have come', () => {
  let state = start(`${'. . . . . . . . /'.repeat(7)} * . . . . . . .`, {
    arrivals: [{ type: 'ice', count: 2, every: 3 }],
  });
  const arrivedOn = [];
  while (state.moves < 12) {
    const step = play(state, legalMoves(state)[0]);
    state = step.state;
    for (const { spawned } of step.all('fell').flatMap(({ falls }) => falls)) {
      if (spawned?.type === 'ice') arrivedOn.push(state.moves);
    }
  }
  expect(arrivedOn).toEqual([3, 6]);
});

it('shows all that is on a cell', () => {
  const [[cell]] = cells(start('a@&==$SE>1 . . . / . .<1 . . / . . . . / * . . .'));
  expect(cell).toEqual({
    hole: false,
    piece: { id: 1, type: 'gem', color: 'a', special: 'bomb' },
    chained: true,
    block: 0,
    growth: false,
    tiles: 2,
    treasure: 0,
    spawn: true,
    exit: true,
    teleportTo: { row: 1, col: 1 },
  });
});
