import { create, solve, unwrap } from '@puzzle/slide-core';
import { expect, test } from 'vitest';
import { SolutionPlayer } from '../src/play/solution-player';

function twoMoves() {
  const start = unwrap(create({ board: '..B.AAB.........' }));
  const calls: string[] = [];
  const board = {
    show: (state) => void calls.push(`show ${state.moves}`),
    play: async ([{ piece }]) => void calls.push(`play ${piece}`),
    rewind: async ([{ piece }]) => void calls.push(`rewind ${piece}`),
  };
  return { calls, player: new SolutionPlayer(board, start, unwrap(solve(start))) };
}

test('a step is taken back by its own events, and there is none before the start', async () => {
  const { calls, player } = twoMoves();
  await player.step();
  player.stepBack();
  player.stepBack();
  expect([calls, player.done.value, player.next?.piece]).toEqual([['play B', 'rewind B'], 0, 'B']);
});

test('the last step is taken back only once the hero has left, by showing the board anew', async () => {
  const { calls, player } = twoMoves();
  await player.step();
  const leaving = player.step();
  player.stepBack();
  player.restart();
  await leaving;
  await player.step();
  expect(player.state.status).toBe('won');
  player.stepBack();
  player.restart();
  expect(calls).toEqual(['play B', 'play A', 'show 1', 'show 0']);
});
