import { describe, expect, it } from 'vitest';
import {
  apply,
  configKey,
  create,
  deserialize,
  formatBoard,
  legalMoves,
  replay,
  serialize,
  unwrap,
} from '../src/index';
import { errorOf, swap } from './boards';
import { EVERY_MECHANIC } from './every-mechanic';

// A change to anything pinned here breaks the records and rankings of a release, and needs a new VERSION.
describe('version 1', () => {
  it('keeps its config keys', () => {
    expect(unwrap(configKey({ rows: 4, cols: 4 }))).toMatchInlineSnapshot(
      `"{"board":". . . .\\n. . . .\\n. . . .\\n. . . .","colors":6}"`,
    );
    expect(unwrap(configKey(EVERY_MECHANIC))).toMatchInlineSnapshot(
      `"{"arrivals":[{"count":2,"every":4,"type":"item"},{"count":3,"every":3,"type":"ice"}],"board":"x . . K . . . x\\n. . . . . . . .<1\\n. I .& . .+ #2 . .\\n.= .= . x . . . .\\n. . . . * . I .\\n. #3 . . .=$1 .=$1 . .\\n. . .== . . .& . .\\n. . . . . . . W\\n.>1 . .=$ . . . W W","colors":5,"goals":[{"color":"a","count":40,"type":"color"},{"count":1,"type":"item"},{"count":1,"type":"treasure"},{"count":2,"type":"block"},{"count":4,"type":"tile"},{"count":9000,"type":"score"}],"gravity":{"cycle":["down","left"],"every":5},"milestones":{"first":3000,"growth":1000,"moves":2},"moves":30,"scoring":{"corner":30,"five":50,"four":20,"item":200,"obstacle":5,"spareMove":60,"special":15,"treasure":100,"waveStep":1},"specials":{"corner":"bomb","five":"clearer","four":"line"}}"`,
    );
  });

  it('keeps its deal', () => {
    expect(formatBoard(unwrap(create({ rows: 4 }, 1)))).toMatchInlineSnapshot(`
      "c a e e a d d e
      f d d e a f e c
      a c d f c d f c
      a d f c d d e b"
    `);
  });

  it('keeps its replay of a game with every mechanic', () => {
    const moves = `3,6 4,6; 7,0 7,1; 4,4 4,5; 0,5 0,6; 6,4 7,4; 4,2 5,2; 1,2 2,2; 0,4 1,4; 2,4 3,4; 1,1 1,2;
      3,6 3,7; 2,2 2,3; 1,5 2,5; 1,4 2,4; 0,4 1,4; 6,2 6,3; 4,0 4,1; 1,0 1,1; 2,2 3,2; 1,0 1,1;
      6,2 6,3; 5,0 5,1; 4,2 4,3; 2,1 2,2`
      .split(/\s*;\s*/)
      .map(swap);
    const end = unwrap(replay({ rules: 'match3', version: 1, config: EVERY_MECHANIC, seed: 46, moves }));
    expect([end.status, end.score, end.spareMoves]).toMatchInlineSnapshot(`
      [
        "won",
        11770,
        8,
      ]
    `);
    expect(formatBoard(end)).toMatchInlineSnapshot(`
      "x c d b a b c x
      c c e a b a d a<1
      c a c b a b a a
      b c c x e c c b
      a b e e b c e e
      a c b e d e c e
      c c a d b c e K
      b b e c b b a W
      e>1 b a c d c c W"
    `);
  });

  it('keeps its reshuffle', () => {
    expect(formatBoard(unwrap(create({ board: 'a b c d / c d a b / a b c d / c d a b' }, 1)))).toMatchInlineSnapshot(`
      "d b b d
      d a a c
      a b c c
      c a d b"
    `);
  });
});

describe('a save', () => {
  const first = unwrap(create(EVERY_MECHANIC, 1));
  const state = unwrap(apply(first, legalMoves(first)[0])).state;
  const save = JSON.parse(serialize(state));

  it('gives back every public field', () => {
    expect({ ...unwrap(deserialize(serialize(state))), inner: null }).toEqual({ ...state, inner: null });
  });

  it.each([
    ['board', 'a b c d / c d a b / a b c d / c d a b'],
    ['board', save.board.replace(/[a-e]/, '.')],
    ['board', save.board.replace(/[a-e]/, 'h')],
    ['config', { colors: 99 }],
    ['ids', save.ids.with(0, save.ids[1])],
    ['nextId', 1],
    ['flow', 2],
    ['arrived', []],
    ['score', 1e300],
    ['score', 0.5],
    ['movesLeft', null],
    ['movesLeft', 1e9],
    ['left', []],
    ['milestone', { from: 5, to: 5 }],
  ])('is rejected with a bad %s', (field, value) => {
    expect(errorOf(deserialize(JSON.stringify({ ...save, [field]: value })))).toEqual({
      code: 'invalid-save',
      message: expect.stringContaining(`save.${field}`),
    });
  });
});
