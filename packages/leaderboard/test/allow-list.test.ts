import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AllowList } from '../src/allow-list/allow-list';
import { dateOf, dayOf, lastDayBegun, lastDayEnded } from '../src/allow-list/dates';
import { listId } from '../src/ids';
import { CLAIM_RULES, claim, errorOf } from './support/client';
import { onBoth, query } from './support/databases';
import { scratch } from './support/folders';
import { run, start } from './support/servers';

const daysAgo = (days: number) => dateOf(lastDayBegun(Date.now()) - days);
const digitsOf = (date: string) => Number(date.replaceAll('-', ''));
const game = (level: number, seed: number, more = {}) => claim(1, { config: { level }, seed, ...more });

function fileOf(content: unknown) {
  const file = join(scratch, `${randomUUID()}.json`);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

/** Level 1 takes any seed, and has a daily by the date. Level 100 + N is the other daily, N days after `from`. */
const from = daysAgo(20);
const allow = fileOf({
  format: 1,
  lists: [{ name: 'Endless', rules: 'claim', config: { level: 1 } }],
  dailies: [
    { name: 'City', rules: 'claim', from, days: [{ config: { level: 1 }, seed: 'date' }] },
    {
      name: 'Board',
      rules: 'claim',
      from,
      days: Array.from({ length: 30 }, (_, day) => ({ config: { level: 100 + day }, seed: 0 })),
    },
  ],
});

test('ranks only the games on the list, under any version, and names their lists', async () => {
  const { send, page } = await start({ allow, limits: { seedsPerPlayer: 2, configsPerPlayer: 1, configsPerDay: 1 } });
  const namesOf = async (record) => {
    const { allTime, seed } = (await send('Ann', record)).body.lists;
    return [(await page(allTime.id)).name, (await page(seed.id)).name, seed.kept];
  };
  expect(await namesOf(game(1, 7))).toEqual(['Endless', 'Endless, seed 7', undefined]);
  expect(await namesOf(game(1, 7, { version: 1 }))).toEqual(['Endless', 'Endless, seed 7', undefined]);
  expect(await namesOf(game(1, 8)), 'past the limit of seeds').toEqual(['Endless', undefined, false]);
  expect(await namesOf(game(1, digitsOf(from)))).toEqual(['Endless', `City, ${from}`, undefined]);
  expect(await namesOf(game(100, 0))).toEqual([`Board, ${from}, any seed`, `Board, ${from}`, undefined]);
  for (const record of [game(2, 7), game(100, 1), game(125, 0)]) {
    expect(errorOf(await send('Ann', record))).toMatch(/^422 not-allowed/);
  }
});

test('a daily opens when its date begins anywhere on Earth, and is new again when its series repeats', () => {
  let now = Date.parse('2027-01-01T09:59:59Z');
  const keys = ['a', 'b'].map((configKey) => ({ rules: 'claim', version: 1, configKey }));
  const days = keys.map((listKey) => ({ listKeys: [listKey], seed: 0 }));
  const list = new AllowList([], [{ name: 'Board', firstDay: dayOf('2027-01-01'), days }], () => now);
  const names = () => keys.map((listKey) => list.nameOf(listId({ ...listKey, seed: 0 })));
  expect(names()).toEqual(['Board, 2027-01-01', undefined]);
  now += 1000;
  expect(names()).toEqual(['Board, 2027-01-01', 'Board, 2027-01-02']);
  now += 86_400_000;
  expect(names()).toEqual(['Board, 2027-01-03', 'Board, 2027-01-02']);
});

test('a date has ended only once it has ended everywhere', () => {
  const ended = (time: string) => dateOf(lastDayEnded(Date.parse(time)));
  expect([ended('2027-01-02T11:59:59Z'), ended('2027-01-02T12:00:00Z')]).toEqual(['2026-12-31', '2027-01-01']);
});

test.for([
  ['{ "format": 1,\n"lists": [],\n"lists": [] }', 'line 3, column 1: "lists" is given twice'],
  [{ format: 2 }, 'allow-list.format must be 1'],
  [{ format: 1, lists: [] }, 'allows no game'],
  [{ format: 1, lists: [{ name: 'A', rules: 'claim', config: {}, seed: 1 }] }, 'lists[0] has an unknown field "seed"'],
  [{ format: 1, lists: [{ name: 'A', rules: 'chess', config: {} }] }, 'lists[0]: this server has no rules "chess"'],
  [{ format: 1, dailies: [{ name: 'A', rules: 'claim', from: '2027-02-30', days: [] }] }, 'from must be a date'],
])('a bad allow-list stops the start, and says where: %j', async ([content, cause]) => {
  await expect(start({ allow: fileOf(content) })).rejects.toThrow(cause);
});

onBoth((newDatabase) => {
  test('prune removes old dailies and unlisted lists, and no other', async () => {
    const db = await newDatabase();
    const { send } = await start({ db });
    const recent = daysAgo(3);
    for (const record of [game(1, 7), game(1, digitsOf(from)), game(1, digitsOf(recent)), game(117, 0)]) {
      await send('Ann', record);
    }
    await send('Old', game(100, 0));
    await send('Stranger', game(2, 7));
    const command = async (...args) =>
      JSON.parse((await run(...args, '--allow', allow, '--rules', CLAIM_RULES, '--db', db, '--json')).stdout);
    const namesIn = (lists) => lists.map(({ name }) => name).sort();

    expect(namesIn(await command('prune', '--older-than', '10', '--dry-run'))).toEqual([
      `Board, ${from}`,
      `Board, ${from}, any seed`,
      `City, ${from}`,
    ]);
    expect(await command('prune', '--older-than', '10')).toEqual({ lists: 3, entries: 3 });
    expect(await command('prune', '--unlisted')).toEqual({ lists: 2, entries: 2 });
    expect(namesIn(await command('lists'))).toEqual([
      `Board, ${recent}`,
      `Board, ${recent}, any seed`,
      `City, ${recent}`,
      'Endless',
      'Endless, seed 7',
    ]);
    expect(await query(db, 'select name from players')).toEqual([{ name: 'Ann' }]);
    expect(await query(db, 'select list from puzzle_leaderboard_records')).toHaveLength(5);
  });
});
