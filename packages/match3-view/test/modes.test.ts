import { expect, test } from 'vitest';
import { FakeStorage } from '../../three-kit/test/fake-storage';
import { takesBoosters } from '../src/boosters/boosted-games';
import { Clock } from '../src/play/clock';
import { modesFrom, relaxedId, TIMED_ID } from '../src/play/modes';
import { rulesOf } from '../src/play/rules';

const rules = rulesOf({});
const config = { moves: 5, goals: [{ type: 'score', count: 900 }], specials: { four: 'line' } };
const level = { id: 'first', name: 'First', chapter: 2, stars: [1000, 2000], config };
const modes = modesFrom([level.id], async () => level);

test('only a level that exists has a relaxed game', () => {
  expect([relaxedId('first'), relaxedId('other'), 'first', TIMED_ID].map(modes.has)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('a relaxed game has its level’s board and goals, with no limit, stars or boosters', async () => {
  const relaxed = await modes.load(relaxedId('first'));
  const [own, easy] = [level, relaxed].map(({ config }) => rules.create(config, 3).value);
  expect([rules.formatBoard(easy), easy.goals]).toEqual([rules.formatBoard(own), own.goals]);
  expect([easy.movesLeft, relaxed.stars]).toEqual([null, undefined]);
  expect([level, relaxed].map(takesBoosters)).toEqual([true, false]);
});

test('a timed game has no goal and no limit, and can be stopped', async () => {
  const state = rules.create((await modes.load(TIMED_ID)).config).value;
  expect([state.goals, state.movesLeft]).toEqual([[], null]);
  expect(rules.apply(state, { stop: true }).value.state.ending).toBe('stopped');
});

test('the clock keeps its time across a reload, and starts afresh for a new game', () => {
  const storage = new FakeStorage();
  const clockOf = (seed, moves) => {
    const clock = new Clock(storage.openTab().vault);
    clock.set(seed, moves);
    return clock;
  };
  clockOf(7, 0).advance(30_000);
  expect([clockOf(7, 3), clockOf(7, 0), clockOf(8, 10)].map(({ seconds }) => seconds.value)).toEqual([90, 120, 100]);
});
