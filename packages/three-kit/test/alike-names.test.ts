import { expect, test } from 'vitest';
import { needTags } from '../src/online/alike-names';

test.for([
  ['a copy', 'Ann Lee'],
  ['a zero-width space', 'An\u200bn Lee'],
  ['a joiner and a variation selector', 'Ann\u200d Lee\ufe0f'],
  ['a soft hyphen and a Hangul filler', 'A\u00adnn Lee\u3164'],
  ['a blank Braille cell', 'Ann\u2800Lee'],
  ['other spaces', 'Ann \u00a0Lee'],
  ['full-width letters', 'Ａnn Lee'],
  ['Cyrillic letters', '\u0410nn L\u0435\u0435'],
  ['another case', 'ANN LEE'],
])('names that differ by %s get their tags', ([, other]) => {
  expect(needTags(['Ann Lee', 'Bob', other])).toEqual([true, false, true]);
});

test('names that a reader tells apart get none, unless one imitates a tag', () => {
  expect(needTags(['Zoe', 'Zoë', '李', '季', 'Ann #1a2b3c'])).toEqual([false, false, false, false, true]);
});
