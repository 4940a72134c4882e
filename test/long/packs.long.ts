import { expect, test } from 'vitest';
import { errorsIn, levelsIn, PACKS, type PackLevel, stateOf } from '../../apps/parking-block/test/pack-levels';
import { GRADES, grade, unwrap, vehicles, walls } from '../../packages/slide-core/src/index';

test.each(GRADES)('every %s level has its optimum, its grade and its place', (name) => {
  expect(errorsIn(PACKS[GRADES.indexOf(name)], name)).toEqual([]);
});

test('difficulty rises by small steps through all the grades', () => {
  const difficulties = PACKS.flat().map((level) => unwrap(grade(stateOf(level))).difficulty);
  const steps = difficulties.slice(1).map((difficulty, before) => difficulty - difficulties[before]);
  // The very hardest boards are few, and so lie further apart.
  expect(Math.max(...steps.slice(0, -10))).toBeLessThanOrEqual(1);
  expect(Math.max(...steps)).toBeLessThanOrEqual(2);
});

/** Slides change no vehicle's lane and no wall, so boards of one cluster agree in this. */
function lanesOf(level: PackLevel): string {
  const state = stateOf(level);
  const lanes = vehicles(state).map(({ id, axis, row, col, length }) =>
    [id === state.hero, axis, axis === 'horizontal' ? row : col, length].join(),
  );
  return JSON.stringify([lanes.sort(), walls(state)]);
}

function upsideDown(level: PackLevel): PackLevel {
  return { ...level, board: (level.board.match(/.{6}/g) ?? []).reverse().join('') };
}

test('no level shares a cluster with another, with a mirror image, with the campaign or with a daily', () => {
  const taken = new Set([...levelsIn('levels.txt'), ...levelsIn('dailies.txt')].map(lanesOf));
  const repeats: string[] = [];
  for (const level of PACKS.flat()) {
    if (taken.has(lanesOf(level)) || taken.has(lanesOf(upsideDown(level)))) repeats.push(level.line);
    taken.add(lanesOf(level));
  }
  expect(repeats).toEqual([]);
});
