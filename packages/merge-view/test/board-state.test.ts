import { apply, cells, create, createBot, unwrap } from '@puzzle/merge-core';
import { Motion } from '@puzzle/three-kit';
import { expect, test } from 'vitest';
import { BoardState } from '../src/board/board-state';

const standing = (state) =>
  new Map(
    cells(state).flatMap((line, row) => line.flatMap(({ id, tier }, col) => (id ? [[id, { tier, row, col }]] : []))),
  );

test('a whole city’s events, played and rewound, leave the buildings where the rules say', async () => {
  const motion = new Motion();
  const boardState = new BoardState(motion);
  const play = async (events) => {
    for (const event of events) {
      if (event.type === 'placed') await boardState.drop(event);
      if (event.type === 'merged') await boardState.merge(event);
    }
  };
  const expectAfter = async (sequence, state) => {
    let done = false;
    sequence.then(() => {
      done = true;
    });
    while (motion.step(50) || !done) await null;
    expect([...boardState.buildings.keys()].sort()).toEqual([...standing(state).keys()].sort());
    for (const [id, { tier, row, col }] of standing(state)) {
      const near = { row, col, size: 1, lift: 0, squash: 0 };
      const pose = Object.fromEntries(Object.entries(near).map(([name, value]) => [name, expect.closeTo(value)]));
      expect(boardState.buildings.get(id)).toMatchObject({ tier, ...pose });
    }
  };

  const bot = unwrap(createBot('greedy'));
  let state = unwrap(create({ size: 4 }, 1));
  for (let move = bot(state); move; move = bot(state)) {
    const { state: next, events } = unwrap(apply(state, move));
    await expectAfter(play(events), next);
    await expectAfter(boardState.rewind(events), state);
    await expectAfter(play(events), next);
    state = next;
  }
  expect(state.longestChain).toBeGreaterThan(1);
});
