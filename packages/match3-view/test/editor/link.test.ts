import { gzipSync } from 'node:zlib';
import { unwrap } from '@puzzle/match3-core';
import { translate } from '@puzzle/three-kit';
import { expect, it } from 'vitest';
import { writeLevelLink } from '../../src/editor/keep/write-link';
import { readLevelLink } from '../../src/editor/read-link';
import { draftOn, levelOn, MAZE, PLAIN, rules, theme, themeWithout } from './game';

const linkOf = (data) => `1.${gzipSync(typeof data === 'string' ? data : JSON.stringify(data)).toString('base64url')}`;
const read = (link: string) => readLevelLink(link, theme, rules);
const GOOD = linkOf(levelOn());

it('carries a whole level, which earns nothing and leaves the saved game alone', async () => {
  const board = 'C4 C4 . a@ Rb2/C4 C4 .~r .~r ./.>1 .$1= .$1= . ./. . .!9 . ./. . . . .<1';
  const config = { mechanics: ['conveyor', 'countdown', 'cupboard', 'seal'], boosters: { hammer: 9 } };
  const draft = { ...draftOn(board, config), stars: [5, 9], tip: 'Look' };
  const level = unwrap(await read(await writeLevelLink(draft)));
  expect(level).toMatchObject({ draft, custom: true, linked: true, seed: 1 });
  expect([level.tip, level.config.boosters]).toEqual([undefined, undefined]);
  expect(level.id).not.toBe(unwrap(await read(GOOD)).id);
});

it('reads a link of version 1', async () => {
  const level = unwrap(
    await read(
      '1.H4sIAAAAAAAAA4XLQQrCMBBA0auE73YIKLgZ8A7uSxexjSWQZqQpgoTcvfQE8jdv8xslrBHlmUqJM8Jk5Z0WtDFZtq2id2G1b6zo9SYsFnJFh8b--5znnnKkj8LLwjajAxfnH86fIXjn_3js_QBIWzN6hwAAAA',
    ),
  );
  expect([level.name, level.config.moves, level.config.board[0]]).toEqual(['Pinned', 12, '# .= . . .']);
});

it.each(['{0} {name, plural}', '<img src=x onerror=alert(1)>', '\\u0041 $& ’'])(
  'keeps the name %s as text',
  async (name) => {
    expect(translate(unwrap(await read(linkOf(levelOn(PLAIN, {}, name)))).name)).toBe(name);
  },
);

it('shows a long name cut short, and one line of it', async () => {
  const { name } = unwrap(await read(linkOf(levelOn(PLAIN, {}, `a\n\u202e${'😀'.repeat(40)}`))));
  expect(name).toBe(`a  ${'😀'.repeat(26)}…`);
});

it('takes a link that was wrapped, or that ends a sentence', async () => {
  expect((await read(`${GOOD.slice(0, 40)} ${GOOD.slice(40)}).`)).ok).toBe(true);
});

it.each([
  ['nothing', '', 'damaged'],
  ['a link cut short', GOOD.slice(0, -6), 'damaged'],
  ['a changed letter', GOOD.slice(0, 50) + (GOOD[50] === 'A' ? 'B' : 'A') + GOOD.slice(51), 'damaged'],
  ['what is not JSON', linkOf('{'), 'damaged'],
  ['what is not a level', linkOf('null'), 'damaged'],
  ['deep nesting', linkOf(`{"name":"a","config":{"goals":${'['.repeat(7000)}${']'.repeat(7000)}}}`), 'damaged'],
  ['an unknown field', linkOf(levelOn(PLAIN, { magic: 1 })), 'damaged'],
  ['stars that no pack could hold', linkOf({ ...levelOn(), stars: [9, 1] }), 'damaged'],
  ['a later version', `2${GOOD.slice(1)}`, 'newer'],
  ['a long link', `1.${'A'.repeat(4000)}`, 'too-large'],
  ['a decompression bomb', linkOf(' '.repeat(2_500_000)), 'too-large'],
  ['a wide board', linkOf(levelOn(Array(5).fill('. '.repeat(9)))), 'too-big'],
  ['a tall board', linkOf(levelOn(Array(10).fill('. '.repeat(5)))), 'too-big'],
  ['four goals', linkOf(levelOn(PLAIN, { goals: Array(4).fill({ type: 'score', count: 9 }) })), 'too-many-goals'],
  ['no goal', linkOf(levelOn(PLAIN, { goals: [] })), 'no-goal'],
  ['a sixth colour', linkOf(levelOn(PLAIN, { colors: 6 })), 'foreign'],
  ['an unknown plug-in', linkOf(levelOn(PLAIN, { mechanics: ['egg'] })), 'foreign'],
  ['a board with no move', linkOf(levelOn(Array(4).fill('# # # #'))), 'unplayable'],
  ['a maze of teleporters', linkOf(levelOn(MAZE, { colors: 3, goals: [{ type: 'score', count: 1e6 }] })), 'too-slow'],
])('refuses %s in a sentence', async (_, link, code) => {
  expect((await read(link)).error).toEqual({ code, message: expect.stringMatching(/^That link[^.]*\.$/) });
});

it('refuses a piece that the game has no model for', async () => {
  const link = linkOf(levelOn(`I${PLAIN.slice(1)}`));
  expect((await read(link)).ok).toBe(true);
  expect((await readLevelLink(link, themeWithout('ice'), rules)).error.code).toBe('foreign');
});
