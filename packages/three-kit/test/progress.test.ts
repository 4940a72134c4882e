import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ok } from '../src/rules';
import { type Best, mergeProgress, type ProgressData } from '../src/saves/merge-progress';
import { Progress } from '../src/saves/progress';
import { blockedTab, FakeStorage } from './fake-storage';

const bestOf = (stars: number, score: number, aids: string[] = [], better: 'higher' | 'lower' = 'lower'): Best => ({
  stars,
  game: { score, better, aids, record: { rules: 'toy', version: 1, config: {}, seed: 0, moves: [] } },
});
const only = (best: Best): ProgressData => ({ bests: { a: best }, peaks: {} });

describe('merging', () => {
  // Few keys and small numbers, so that clashes and ties are common.
  const few = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<Record<string, T>> =>
    fc.dictionary(fc.constantFrom('a', 'b', 'constructor'), value, { maxKeys: 3, noNullPrototype: true });
  const leaf = fc.oneof(fc.nat(3), fc.constantFrom(null, true, 'x', 'y'), fc.array(fc.nat(1), { maxLength: 2 }));
  const unknownFields = few(fc.oneof(leaf, few(fc.oneof(leaf, few(leaf)))));
  const best = fc
    .tuple(fc.nat(3), fc.nat(2), fc.subarray(['hint', 'undo', 'booster']), unknownFields)
    .map(([stars, score, aids, more]) => ({ ...more, ...bestOf(stars, score, aids) }));
  const progress: fc.Arbitrary<ProgressData> = fc
    .tuple(few(best), few(fc.nat(3)), unknownFields)
    .map(([bests, peaks, more]) => ({ ...more, bests, peaks }));
  const forAll = (check: (a: ProgressData, b: ProgressData, c: ProgressData) => void): void =>
    fc.assert(
      fc.property(progress, progress, progress, (a, b, c) => void check(a, b, c)),
      { seed: 1, numRuns: 500 },
    );
  const pathsOf = (data: unknown, path = ''): string[] =>
    data && typeof data === 'object' && !Array.isArray(data)
      ? [path, ...Object.entries(data).flatMap(([key, value]) => pathsOf(value, `${path}/${key}`))]
      : [path];

  test('is commutative', () => forAll((a, b) => expect(mergeProgress(a, b)).toEqual(mergeProgress(b, a))));

  test('is associative', () =>
    forAll((a, b, c) => expect(mergeProgress(mergeProgress(a, b), c)).toEqual(mergeProgress(a, mergeProgress(b, c)))));

  test('is idempotent', () =>
    forAll((a, b) => {
      expect(mergeProgress(a, a)).toEqual(a);
      expect(mergeProgress(mergeProgress(a, b), b)).toEqual(mergeProgress(a, b));
    }));

  test('keeps every key, known or not', () =>
    forAll((a, b) => expect(new Set(pathsOf(mergeProgress(a, b)))).toEqual(new Set([...pathsOf(a), ...pathsOf(b)]))));

  test.each([
    ['fewer moves', bestOf(1, 4, ['hint']), bestOf(1, 5)],
    ['more points', bestOf(1, 5, [], 'higher'), bestOf(1, 4, [], 'higher')],
    ['no hint, on equal scores', bestOf(1, 5, ['booster', 'undo']), bestOf(1, 5, ['hint'])],
    ['fewer aids, on equal scores', bestOf(1, 5), bestOf(1, 5, ['undo'])],
  ])('prefers the game with %s', (_, better, worse) => {
    expect(mergeProgress(only(worse), only(better))).toEqual(only(better));
  });

  test('takes the stars and the game from different attempts', () => {
    expect(mergeProgress(only(bestOf(3, 11)), only(bestOf(2, 10, ['hint'])))).toEqual(only(bestOf(3, 10, ['hint'])));
  });
});

describe('Progress', () => {
  test('a peak only rises, and is remembered', () => {
    const storage = new FakeStorage();
    const progress = new Progress(storage.openTab().vault);
    progress.reach('chain', 5);
    progress.reach('chain', 2);
    const later = new Progress(storage.openTab().vault);
    expect([later.peak('chain'), later.peak('toString'), later.best('toString')]).toEqual([5, 0, undefined]);
  });

  test('two tabs keep each other’s bests', () => {
    const storage = new FakeStorage();
    const [one, two] = [new Progress(storage.openTab().vault), new Progress(storage.openTab().vault)];
    one.add({ bests: { a: bestOf(3, 4) } });
    two.add({ bests: { a: bestOf(1, 9), b: bestOf(2, 6) } });
    const both = { a: bestOf(3, 4), b: bestOf(2, 6) };
    expect(new Progress(storage.openTab().vault).data.bests).toEqual(both);
    storage.deliver();
    expect([one.data.bests, two.data.bests]).toEqual([both, both]);
  });

  test('a best that another tab wrote over is put back', () => {
    const storage = new FakeStorage();
    new Progress(storage.openTab().vault).add({ bests: { a: bestOf(3, 4) } });
    storage.openTab().vault.write('progress', { bests: { b: bestOf(2, 6) }, peaks: {} });
    storage.deliver();
    expect(Object.keys(new Progress(storage.openTab().vault).data.bests).sort()).toEqual(['a', 'b']);
  });

  test('fields from a later release are written back', () => {
    const { vault } = new FakeStorage().openTab();
    const later = { bests: { a: { ...bestOf(1, 9), medal: 'tin' } }, peaks: {}, hats: ['top'] };
    vault.write('progress', later);
    new Progress(vault).add({ bests: { a: bestOf(3, 4) } });
    expect(vault.read('progress', ok)).toEqual({ ...later, bests: { a: { ...bestOf(3, 4), medal: 'tin' } } });
  });

  test('counts from two devices add up, however often they are merged', () => {
    const [phone, tablet] = [0, 1].map(() => new Progress(new FakeStorage().openTab().vault));
    for (const device of [phone, phone, tablet]) device.count('cities');
    for (let round = 0; round < 2; round++) {
      phone.add(tablet.data);
      tablet.add(phone.data);
    }
    expect([phone.total('cities'), tablet.total('cities'), phone.total('city')]).toEqual([3, 3, 0]);
  });

  test('with storage blocked, it lasts as long as the page', () => {
    const progress = new Progress(blockedTab().vault);
    progress.add({ bests: { a: bestOf(3, 4) } });
    progress.reach('tip');
    expect(progress.data).toEqual({ bests: { a: bestOf(3, 4) }, peaks: { tip: 1 } });
  });
});
