import { gzipSync } from 'node:zlib';
import { mergeProgress, Progress } from '@puzzle/three-kit';
import { expect, test } from 'vitest';
import { FakeStorage } from '../../three-kit/test/fake-storage';
import { GRADE_SIZE, gradeLevelId } from '../src/grades/grade-ids';
import { GradeProgress } from '../src/grades/grade-progress';
import { gradedLevels } from '../src/grades/graded-levels';

function device() {
  const progress = new Progress(new FakeStorage().openTab().vault);
  return { progress, wins: new GradeProgress(progress) };
}

const packOf = (moves) => async () => `${moves} ..B.AAB.........\r\n`.repeat(GRADE_SIZE);
const levels = gradedLevels({ packs: { '2-b.txt': packOf(7), '1-a.txt': packOf(2) } });

test('only a level of a grade that exists has an id', () => {
  const ids = ['grade-1-1', 'grade-2-600', 'grade-3-1', 'grade-1-601', 'grade-1-0', 'grade-1-01', 'other'];
  expect(ids.filter(levels.has)).toEqual(['grade-1-1', 'grade-2-600']);
});

test('a level comes from its grade’s pack', async () => {
  expect(await levels.load(gradeLevelId(1, 16))).toMatchObject({ id: 'grade-2-17', grade: 1, optimum: 7 });
});

test('the better win is kept: more stars, and then fewer moves', () => {
  const { wins } = device();
  const kept = [
    [2, 12],
    [1, 30],
    [2, 11],
    [3, 11],
    [2, 10],
  ].map(([stars, moves]) => wins.keep(0, 4, stars, moves));
  expect([kept, wins.stars(0, 4), wins.bestMoves(0, 4)]).toEqual([[false, false, true, true, false], 3, 11]);
  wins.keep(0, 5, 1, 5000);
  expect([wins.stars(0, 5), wins.bestMoves(0, 6), wins.starsIn(0), wins.wonIn(0)]).toEqual([1, undefined, 4, 2]);
});

test('the ten lowest unwon levels are open, and Next stays in the grade', () => {
  const { progress, wins } = device();
  for (const index of [0, 300]) wins.keep(1, index, 3, 9);
  expect([10, 11, 300, 301].map((index) => wins.isOpen(1, index))).toEqual([true, false, true, false]);
  expect(['grade-2-1', 'grade-2-301'].map((id) => levels.after(id, progress))).toEqual(['grade-2-2', 'grade-2-2']);
});

test('two devices merge to the better win of each level', () => {
  const [a, b, merged] = [device(), device(), device()];
  a.wins.keep(0, 0, 2, 9);
  b.wins.keep(0, 0, 3, 7);
  a.wins.keep(4, 599, 1, 80);
  merged.progress.add(mergeProgress(b.progress.data, a.progress.data));
  expect([merged.wins.bestMoves(0, 0), merged.wins.bestMoves(4, 599)]).toEqual([7, 80]);
});

test('3,000 wins take under 50 kB of storage, and under 20 kB of a link', () => {
  const peaks = {};
  const wins = new GradeProgress({
    peak: (name) => peaks[name] ?? 0,
    reach: (name, value) => Object.assign(peaks, { [name]: value }),
  });
  for (let level = 0; level < 3000; level++)
    wins.keep(level % 5, Math.floor(level / 5), 1 + (level % 3), 5 + ((level * 37) % 71));
  const text = JSON.stringify(peaks);
  expect(Object.keys(peaks)).toHaveLength(3000);
  expect(text.length).toBeLessThan(50_000);
  expect(gzipSync(text).toString('base64').length).toBeLessThan(20_000);
});
