import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysBefore } from '../src/play/daily';
import { ok } from '../src/rules';
import { bestDailyGame } from '../src/saves/daily-games';
import { type BestGame, mergeProgress, type ProgressData } from '../src/saves/merge-progress';
import { packDailyGame } from '../src/saves/pack-daily-game';
import { Progress } from '../src/saves/progress';
import { FakeStorage } from './fake-storage';

const DAY = '2027-12-31';
const gameOf = (score: number, more: Partial<BestGame> = {}, moves: unknown[] = [score]): BestGame => ({
  score,
  better: 'higher',
  aids: [],
  record: { rules: 'toy', version: 1, config: {}, seed: 1, moves },
  ...more,
});
const only = (game: BestGame, date = DAY): ProgressData => ({
  bests: {},
  peaks: {},
  dailyGames: packDailyGame(date, game),
});
const stored = (data: ProgressData): ProgressData => JSON.parse(JSON.stringify(data));

test('a game comes back whole', () => {
  const game = gameOf(7, { aids: ['undo'] }, [{ row: 1, col: 2 }, 0, { row: 1, col: 2 }, null, 'pass']);
  expect(bestDailyGame(stored(only(game)), DAY)).toEqual(game);
  expect(bestDailyGame(only(game), '2027-01-01')).toBeUndefined();
});

test('the better game stays, whatever the digits of its score', () => {
  const score = fc.oneof(
    fc.integer(),
    fc.integer({ min: -120, max: 120 }).map((quarters) => quarters / 4),
  );
  const check = (a: number, b: number, better: BestGame['better']) => {
    const merged = mergeProgress(only(gameOf(a, { better })), only(gameOf(b, { better })));
    expect(bestDailyGame(merged, DAY)).toEqual(gameOf((better === 'higher' ? Math.max : Math.min)(a, b), { better }));
  };
  fc.assert(fc.property(score, score, fc.constantFrom('higher', 'lower'), check), { seed: 1, numRuns: 500 });
});

test('a game with help does not displace the best without it', () => {
  const games = [gameOf(9, { aids: ['hint'] }), gameOf(5), gameOf(7, { aids: ['undo'] })];
  const merged = games.map((game) => only(game)).reduce(mergeProgress);
  expect([bestDailyGame(merged, DAY), bestDailyGame(merged, DAY, 'hint')]).toEqual([games[0], games[2]]);
});

test('the same games are kept in any order of merging, though old ones are let go', () => {
  const result = fc.tuple(fc.nat(60), fc.nat(2), fc.subarray(['hint']), fc.nat(1));
  const progress = fc
    .array(result, { minLength: 15, maxLength: 60, size: 'max' })
    .map((results) =>
      results
        .map(([daysAgo, score, aids, move]) => only(gameOf(score, { aids }, [move]), daysBefore(DAY, daysAgo)))
        .reduce(mergeProgress),
    );
  const check = (a: ProgressData, b: ProgressData, c: ProgressData) => {
    const merged = [a, b, c].reduce(mergeProgress);
    expect([c, b, a, b].reduce(mergeProgress)).toEqual(merged);
  };
  fc.assert(fc.property(progress, progress, progress, check), { seed: 1, numRuns: 50 });
});

test('a year of long games takes little room', () => {
  const moves = Array.from({ length: 1000 }, (_, turn) => ({ type: 'place', row: turn % 5, col: (turn % 25) % 6 }));
  const year = Array.from({ length: 365 }, (_, daysAgo) => only(gameOf(1, {}, moves), daysBefore(DAY, daysAgo)));
  const merged = year.reduce(mergeProgress);
  expect(JSON.stringify(merged).length).toBeLessThan(150_000);
  expect([0, 34, 35].map((daysAgo) => bestDailyGame(merged, daysBefore(DAY, daysAgo))?.score)).toEqual([
    1,
    1,
    undefined,
  ]);
});

test('old games that a tab of an earlier release puts back start no exchange of writes', () => {
  const storage = new FakeStorage();
  const [old, current] = [storage.openTab(), storage.openTab()];
  const progress = new Progress(current.vault);
  const days = Array.from({ length: 40 }, (_, daysAgo) => packDailyGame(daysBefore(DAY, daysAgo), gameOf(1)));
  const all = { bests: {}, peaks: {}, dailyGames: Object.assign({}, ...days) };
  old.vault.write('progress', all);
  storage.deliver();
  expect([Object.keys(progress.data.dailyGames).length, old.vault.read('progress', ok)]).toEqual([35, all]);
});
