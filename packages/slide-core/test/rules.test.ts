import { describe, expect, it } from 'vitest';
import {
  apply,
  cells,
  configKey,
  deserialize,
  formatBoard,
  legalMoves,
  rankOf,
  serialize,
  slideRange,
  unwrap,
} from '../src/index';
import { errorOf, picture, play, SIXTY_MOVES, slides, start } from './boards';

const LOT = start(`
  BB..x
  ...C.
  AA.C.
  .....
  .DDD.`);

describe('a slide', () => {
  it('goes right or down for plus, and left or up for minus', () => {
    expect(formatBoard(play(LOT, slides('B+1 C-1 D-1')))).toBe(
      picture(`
        .BBCx
        ...C.
        AA...
        .....
        DDD..`),
    );
  });

  it.each([
    ['a wall', 'B+3'],
    ['a vehicle', 'C+2'],
    ['a vehicle, to free cells beyond it', 'A+3'],
    ['the edge', 'D-2'],
    ['nothing, by no cells', 'D+0'],
  ])('cannot pass %s', (_what, slide) => {
    expect(errorOf(apply(LOT, slides(slide)[0])).code).toBe('illegal-move');
  });

  it('has a range that a caller can ask for', () => {
    expect(['A', 'B', 'C', 'D'].map((piece) => unwrap(slideRange(LOT, piece)))).toEqual([
      { min: 0, max: 1 },
      { min: 0, max: 2 },
      { min: -1, max: 1 },
      { min: -1, max: 1 },
    ]);
    expect(errorOf(slideRange(LOT, 'x')).code).toBe('unknown-piece');
  });

  it('counts as one move with the slides of that vehicle just before it', () => {
    expect(play(LOT, slides('B+1 B+1 B-2')).moves).toBe(1);
    expect(play(LOT, slides('B+1 D+1 B-1')).moves).toBe(3);
  });

  it('is still free after a save', () => {
    const loaded = unwrap(deserialize(serialize(play(LOT, slides('B+1')))));
    expect(play(loaded, slides('B+1')).moves).toBe(1);
  });
});

describe('a win', () => {
  const { state, events } = unwrap(apply(play(LOT, slides('C-1')), { piece: 'A', by: 3 }));

  it('comes when the hero touches the right edge', () => {
    expect(play(LOT, slides('C-1 A+2')).status).toBe('playing');
    expect(state.status).toBe('won');
    expect(rankOf(state)).toEqual({ score: 2, better: 'lower' });
    expect(events).toEqual([
      { type: 'slid', piece: 'A', by: 3, from: { row: 2, col: 0 }, to: { row: 2, col: 3 } },
      { type: 'won', piece: 'A', moves: 2 },
    ]);
  });

  it('ends all sliding', () => {
    expect(legalMoves(state)).toEqual([]);
    expect(unwrap(slideRange(state, 'B'))).toEqual({ min: 0, max: 0 });
    expect(errorOf(apply(state, { piece: 'B', by: 1 })).code).toBe('game-over');
  });

  it('may be there from the start', () => {
    expect(start('.... ..AA .... ....')).toMatchObject({ status: 'won', moves: 0 });
  });
});

it('shows the board as typed cells', () => {
  const [hero, other] = [
    { type: 'vehicle', id: 'X', hero: true },
    { type: 'vehicle', id: 'A', hero: false },
  ];
  const [empty, wall] = [{ type: 'empty' }, { type: 'wall' }];
  expect(cells(start('AA.x XX.. .... ....')).slice(0, 2)).toEqual([
    [other, other, empty, wall],
    [hero, hero, empty, empty],
  ]);
});

describe('what must outlive a release', () => {
  const SAVE = '{"rules":"slide","version":1,"board":".BB.x...C.AA.C.......DDD.","moves":1,"lastPiece":"B"}';

  it('keeps the config key', () => {
    expect(unwrap(configKey({ board: SIXTY_MOVES }))).toBe('{"board":"IBBx..I..LDDJAAL..J.KEEMFFK..MGGHHHM"}');
  });

  it('keeps the save format', () => {
    expect(serialize(play(LOT, slides('B+1')))).toBe(SAVE);
  });

  it('rejects a save that contradicts itself', () => {
    expect(errorOf(deserialize(SAVE.replace('"B"', '"Q"'))).code).toBe('invalid-save');
    expect(errorOf(deserialize(SAVE.replace('.BB.', 'B.B.'))).code).toBe('invalid-save');
  });
});
