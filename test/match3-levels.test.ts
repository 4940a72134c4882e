import { expect, test } from 'vitest';
import { MATCH3_GAMES } from '../e2e/match3-levels';
import { FIRST_LEVELS, readLevels } from '../packages/match3-view/scripts/read-packs';
import { layoutKey } from '../packages/match3-view/test/level-traits';

const levels = MATCH3_GAMES.flatMap((game) =>
  readLevels(`apps/${game}`).map((level, index) => ({ ...level, isLater: index >= FIRST_LEVELS })),
);

const repeatedIn = (values: readonly string[]): string[] => values.filter((value, at) => values.indexOf(value) !== at);

test('no two levels of the match-3 games share a name, even apart from a "The"', () => {
  expect(repeatedIn(levels.map(({ name }) => name.toLowerCase().replace(/^(the|a) /, '')))).toEqual([]);
});

// A few of the first levels do share a layout, and their configs cannot change.
test('no later level has the layout of another, or its mirror image', () => {
  const keys = levels.map(({ config }) => layoutKey(config));
  const repeated = repeatedIn(keys);
  expect(levels.filter(({ isLater }, at) => isLater && repeated.includes(keys[at])).map(({ id }) => id)).toEqual([]);
});
