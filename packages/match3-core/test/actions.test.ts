import { describe, expect, it } from 'vitest';
import {
  apply,
  configKey,
  create,
  formatBoard,
  legalActions,
  legalMoves,
  replay,
  serialize,
  unwrap,
} from '../src/index';
import { errorOf, ONE_MOVE, picture, play, start, swap } from './boards';

const ALL = { hammer: 1, swap: 1, shuffle: 1, moves: 1 };
const at = (row, col) => ({ row, col });
const codeOf = (state, action) => errorOf(apply(state, action))?.code;

describe('boosters', () => {
  const state = start('a a . . / . . a . / . #2 K . / . . .= x', { boosters: ALL, moves: 3 });

  it('change no deal, but are part of a config’s key', () => {
    expect(formatBoard(unwrap(create({ boosters: ALL, moves: 9 }, 5)))).toBe(formatBoard(unwrap(create({}, 5))));
    expect(configKey({ boosters: { hammer: 0 } })).toEqual(configKey({}));
    expect(configKey({ boosters: { hammer: 1 } })).not.toEqual(configKey({}));
  });

  it.each([{ use: 'hammer', at: at(0, 3) }, { use: 'swap', ...swap('0,2 0,3') }, { use: 'shuffle' }, { use: 'moves' }])(
    '$use spends no move, and is then used up',
    (action) => {
      const after = unwrap(apply(state, action));
      expect(after.events[0]).toEqual({ type: 'boosted', use: action.use, left: 0 });
      expect(after.state).toMatchObject({
        moves: 0,
        movesLeft: action.use === 'moves' ? 8 : 3,
        boosters: { ...ALL, [action.use]: 0 },
      });
      expect(codeOf(after.state, action)).toBe('no-booster');
    },
  );

  it('a hammer gives one hit, and is not wasted on a hole or an item', () => {
    expect(play(state, { use: 'hammer', at: at(2, 1) }).wave).toBe(picture('a a . . / . . a . / . # K . / . . .= x'));
    expect([at(3, 3), at(2, 2), at(9, 0)].map((place) => codeOf(state, { use: 'hammer', at: place }))).toEqual([
      'nothing-to-hit',
      'nothing-to-hit',
      'off-board',
    ]);
  });

  it('a free swap needs no match, but makes one if it can', () => {
    expect(play(state, { use: 'swap', ...swap('0,0 1,0') }).all('cleared')).toEqual([]);
    expect(play(state, { use: 'swap', ...swap('0,2 1,2') }).first('matched')).toHaveLength(1);
  });

  it('do not let growth spread or gravity turn', () => {
    const config = { boosters: { hammer: 1 }, gravity: { cycle: ['down', 'left'], every: 1 } };
    const { all } = play(start('a a . . / . . a . / . . . . / W . . .', config), { use: 'hammer', at: at(0, 3) });
    expect([...all('spread'), ...all('turned')]).toEqual([]);
  });

  it('five more moves revive a game that ran out of them, in a replay too', () => {
    const config = {
      board: formatBoard(start(ONE_MOVE)),
      moves: 1,
      boosters: ALL,
      goals: [{ type: 'score', count: 9999 }],
    };
    const moves = [swap('0,2 1,2'), { use: 'moves' }];
    const lost = unwrap(apply(unwrap(create(config)), moves[0])).state;
    expect([lost.ending, legalMoves(lost), legalActions(lost), codeOf(lost, { use: 'shuffle' })]).toEqual([
      'out-of-moves',
      [],
      [{ use: 'moves' }],
      'game-over',
    ]);
    const revived = unwrap(apply(lost, moves[1])).state;
    expect(revived).toMatchObject({ status: 'playing', ending: null, movesLeft: 5 });
    expect(serialize(unwrap(replay({ rules: 'match3', version: 1, config, seed: 0, moves })))).toBe(serialize(revived));
  });
});

it('a level that asks for nothing new has its swaps as its only actions', () => {
  const state = unwrap(create({}, 1));
  expect(legalActions(state)).toEqual(legalMoves(state));
  const refused = [{ stop: true }, { tap: at(0, 0) }, { use: 'shuffle' }, { use: 'wand' }];
  expect(refused.map((action) => codeOf(state, action))).toEqual([
    'not-allowed',
    'not-allowed',
    'no-booster',
    'invalid-move',
  ]);
});

it('a stop ends the game with its score', () => {
  const { state } = play(start(ONE_MOVE, { stoppable: true }), '0,2 1,2');
  expect(unwrap(apply(state, { stop: true })).state).toMatchObject({
    status: 'lost',
    ending: 'stopped',
    score: state.score,
  });
});
