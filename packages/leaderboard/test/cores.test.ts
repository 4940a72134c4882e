import * as match3 from '@puzzle/match3-core';
import { rules as withMechanics } from '@puzzle/match3-core/with-mechanics';
import * as merge from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { errorOf } from './support/client';
import { start } from './support/servers';

function play(core, config, seed) {
  const moves = [];
  let state = core.unwrap(core.create(config, seed));
  while (state.status === 'playing') {
    moves.push(core.legalMoves(state)[0]);
    state = core.unwrap(core.apply(state, moves.at(-1))).state;
  }
  return { record: { rules: core.RULES, version: core.VERSION, config, seed, moves }, state };
}

const parked = {
  rules: 'slide',
  version: 1,
  config: { board: '..B. AAB. .... ....' },
  seed: 0,
  moves: [
    { piece: 'B', by: 2 },
    { piece: 'A', by: 2 },
  ],
};

test('works out the score of each core itself, and rejects what its rules reject', async () => {
  const { send } = await start({ rules: undefined });
  const city = play(merge, {}, 7);
  const lostLevel = play(match3, { moves: 3, goals: [{ type: 'color', color: 'a', count: 500 }] }, 7);
  expect(lostLevel.state.status).toBe('lost');
  for (const [record, score] of [
    [city.record, city.state.score],
    [lostLevel.record, lostLevel.state.score],
    [parked, 2],
  ]) {
    const { status, body } = await send('Ann', { ...record, score: 1e9 }, { score: 1e9 });
    expect([status, body.score]).toEqual([201, score]);
  }

  const listOf = async (record) => (await send('Ann', record)).body.lists.allTime.id;
  expect(await listOf({ ...city.record, config: { size: 5 } })).toBe(await listOf(city.record));
  expect(await listOf(play(merge, { size: 6 }, 7).record)).not.toBe(await listOf(city.record));

  for (const [change, expected] of [
    [{ moves: parked.moves.slice(0, 1) }, /^422 unfinished/],
    [{ moves: parked.moves.slice(1) }, /^422 illegal-move: record.moves\[0\]/],
    [{ moves: [...parked.moves, ...parked.moves] }, /^422 game-over: record.moves\[2\]/],
    [{ moves: [null] }, /^422 invalid-move/],
    [{ config: { ...parked.config, cheat: true } }, /^422 invalid-config: .*cheat/],
    [{ version: 99 }, /^422 unsupported-version/],
    [{ rules: 'constructor' }, /^422 unknown-rules: .*only match3, merge, slide/],
  ]) {
    expect(errorOf(await send('Ann', { ...parked, ...change }))).toMatch(expected);
  }
});

test('ranks a game with match3-core’s own plug-ins, and names a mechanic that it lacks', async () => {
  const { send } = await start({ rules: undefined });
  const config = { mechanics: ['countdown'], moves: 3, board: '. . . . ./. .!9 . . ./. . . . ./. . . . ./. . . . .' };
  const { record, state } = play({ ...withMechanics, unwrap: match3.unwrap }, config, 7);
  expect((await send('Ann', record)).body.score).toBe(state.score);
  const foreign = { ...record, config: { ...config, mechanics: ['countdown', 'egg'] } };
  expect(errorOf(await send('Ann', foreign))).toMatch(/^422 missing-mechanic: .*"egg"/);
});

test('the default limits admit a long game, and an outbox sent all at once', async () => {
  const { send } = await start({ rules: undefined });
  const shuffling = Array.from({ length: 10_000 }, (_, turn) => ({ piece: 'B', by: turn % 2 ? -1 : 1 }));
  const records = [
    play(match3, { moves: 999 }, 1).record,
    { ...parked, moves: [...shuffling, ...parked.moves] },
    ...Array.from({ length: 100 }, (_, seed) => play(merge, {}, seed).record),
  ];
  const answers = await Promise.all(records.map((record) => send('Ann', record)));
  expect(answers.filter(({ status }) => status !== 201).map(errorOf)).toEqual([]);
});
