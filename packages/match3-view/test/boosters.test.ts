import { hint } from '@puzzle/match3-core';
import { Campaign, daysBefore, mergeProgress, Progress, Session } from '@puzzle/three-kit';
import { describe, expect, test } from 'vitest';
import { FakeStorage } from '../../three-kit/test/fake-storage';
import { helpFor } from '../src/boosters/boosted-games';
import { chestsOf } from '../src/boosters/chests';
import { BOOSTERS, giftsFor, nextStarGift } from '../src/boosters/gifts';
import { isNearLoss } from '../src/boosters/near-loss';
import { Stock, spentName } from '../src/boosters/stock';
import { rulesOf } from '../src/play/rules';

const rules = rulesOf({});
const ids = Array.from({ length: 20 }, (_, index) => `level-${index + 1}`);
const chests = chestsOf([{ ids: ids.slice(0, 10) }, { ids: ids.slice(10) }]);

function device(storage = new FakeStorage()) {
  const { vault } = storage.openTab();
  const progress = new Progress(vault);
  const levels = ids.map((id) => ({ id }));
  const stock = new Stock(progress, new Campaign(levels, progress), chests);
  const record = { rules: 'match3', version: 1, config: {}, seed: 0, moves: [] };
  const win = (number, stars = 1) =>
    progress.add({ bests: { [ids[number - 1]]: { stars, game: { score: 1, better: 'higher', aids: [], record } } } });
  const spend = (booster) => progress.count(spentName(booster));
  return { storage, vault, progress, stock, win, spend, left: () => BOOSTERS.map((booster) => stock.left(booster)) };
}

const dailiesOn = (days, onTime = 1) =>
  Object.fromEntries(
    days.map((day) => [daysBefore('2027-03-01', -day), { stars: 1, merit: 1, better: 'higher', onTime }]),
  );

describe('the stock', () => {
  test('gains a chest’s boosters at its level’s first win, and at no later one', () => {
    const { win, left } = device();
    win(4);
    expect(left()).toEqual([0, 0, 0, 0]);
    win(5);
    win(5, 3);
    expect(left()).toEqual([2, 0, 0, 0]);
    win(10);
    expect(left()).toEqual([2, 2, 0, 1]);
  });

  test('gains the gift that was promised for a star total', () => {
    const { win, left } = device();
    for (const number of [1, 2, 3, 4, 6, 7]) win(number, 3);
    expect([nextStarGift(18), left()]).toEqual([{ stars: 20, gift: { shuffle: 1 } }, [0, 0, 0, 0]]);
    win(8, 2);
    expect(left()).toEqual([0, 0, 1, 0]);
  });

  test.each([
    [[1, 2], 0],
    [[1, 2, 3], 1],
    [[1, 2, 4, 5], 0],
    [[1, 2, 3, 4, 5, 6, 8, 9, 10], 3],
  ])('dailies on the days %j give %i gifts', (days, count) => {
    expect(giftsFor({ openChests: [], stars: 0, days: { dailies: dailiesOn(days) } }).streaks).toHaveLength(count);
    expect(giftsFor({ openChests: [], stars: 0, days: { dailies: dailiesOn(days, 0) } }).streaks).toEqual([]);
  });

  test('survives a reload', () => {
    const { storage, win, spend } = device();
    win(5);
    spend('hammer');
    expect(device(storage).left()).toEqual([1, 0, 0, 0]);
  });

  test('is the same after merging devices in any order, any number of times', () => {
    const [a, b, c] = [device(), device(), device()];
    for (const each of [a, b]) each.win(5);
    b.win(10);
    c.progress.add({ dailies: dailiesOn([1, 2, 3]) });
    a.spend('hammer');
    b.spend('hammer');
    b.spend('swap');
    for (const order of [
      [a, b, c],
      [c, b, a, b],
      [b, a, a, c, c],
    ]) {
      const merged = device();
      merged.progress.add(order.map(({ progress }) => progress.data).reduce(mergeProgress));
      expect(merged.left()).toEqual([1, 1, 0, 2]);
    }
  });

  test('tells of each gift once', () => {
    const { storage, stock, win } = device();
    win(5);
    expect(stock.takeNews()).toEqual([{ source: 'chests', gift: { hammer: 2 } }]);
    expect(device(storage).stock.takeNews()).toEqual([]);
    win(10);
    expect(stock.takeNews()).toEqual([{ source: 'chests', gift: { swap: 2, moves: 1 } }]);
  });
});

describe('a game with boosters', () => {
  const HAMMER = { use: 'hammer', at: { row: 3, col: 3 } };
  const levelOf = (moves, count) => ({ id: ids[0], seed: 7, config: { moves, goals: [{ type: 'score', count }] } });
  const starsFor = ({ state }) => (state.status === 'won' ? 1 : undefined);
  const sessionOn = ({ vault, progress }, level) =>
    new Session({ rules, vault, progress, starsFor, helpFor, keepsResult: true }, level);
  function playOut(session) {
    while (session.game.state.status === 'playing') session.play(hint(session.game.state));
    return session.game;
  }

  test('keeps its level’s config until one is used, and reloads whole after', () => {
    const [page, level] = [device(), levelOf(10, 9000)];
    const session = sessionOn(page, level);
    const played = [];
    session.onPlay((action) => played.push(action));
    session.play(hint(session.game.state));
    expect(session.play({ use: 'hammer', at: { row: 9, col: 9 } }).ok).toBe(false);
    expect([session.game.record.config, session.game.aids, played.length]).toEqual([level.config, [], 1]);

    for (const action of [HAMMER, HAMMER, { use: 'shuffle' }]) session.play(action);
    expect([session.game.aids, session.game.state.movesLeft, played.length]).toEqual([['boosted'], 9, 4]);
    const reloaded = sessionOn(device(page.storage), level);
    expect(rules.serialize(reloaded.game.state)).toBe(rules.serialize(session.game.state));
  });

  test('goes on after a loss with five more moves, also across a reload', () => {
    const [page, level] = [device(), levelOf(1, 9000)];
    const session = sessionOn(page, level);
    expect(playOut(session).state.ending).toBe('out-of-moves');
    session.play({ use: 'moves' });
    const { state, outcome } = sessionOn(device(page.storage), level).game;
    expect([state.status, state.movesLeft, outcome]).toEqual(['playing', 5, undefined]);
  });

  test('earns its star, but never takes the place of a best that can be ranked', () => {
    const [page, level] = [device(), levelOf(10, 30)];
    const session = sessionOn(page, level);
    const finish = (score, aids) => {
      const game = { score, better: 'higher', aids, record: session.game.record };
      page.progress.add({ bests: { [level.id]: { stars: 1, game } } });
    };
    session.play({ use: 'shuffle' });
    playOut(session);
    expect(page.progress.best(level.id)).toMatchObject({ stars: 1, game: { aids: ['boosted'] } });
    finish(5, []);
    session.restart();
    session.play({ use: 'shuffle' });
    expect([playOut(session).outcome.improved, page.progress.bestScore(level.id)]).toEqual([false, 5]);
  });
});

test.each([
  ['out-of-moves', [[3, 20]], true],
  ['out-of-moves', [[12, 20]], false],
  ['out-of-moves', [[1, 1]], true],
  ['countdown', [[1, 20]], false],
  ['out-of-moves', [], false],
])('a loss by %s that lacks %j is near: %s', (ending, goals, isNear) => {
  expect(isNearLoss({ ending, goals: goals.map(([left, target]) => ({ left, target })) })).toBe(isNear);
});
