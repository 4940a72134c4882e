import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { CLAIM_RULES, claim, errorOf, lines, secretOf } from './support/client';
import { newSqlite, onBoth, query } from './support/databases';
import { scratch } from './support/folders';
import { run, start, startProcess } from './support/servers';

test('serves the three cores with no flags but a port', async () => {
  const { call, url } = await startProcess([]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  expect(Object.keys((await call('GET', '/health')).body.rules)).toEqual(['match3', 'merge', 'slide']);
  expect(existsSync(join(scratch, 'leaderboard.db'))).toBe(true);
});

test('takes rules from the working directory and limits from flags, and stops cleanly', async () => {
  const folder = join(scratch, 'node_modules/my-game');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', exports: { import: './index.js' } }));
  copyFileSync(CLAIM_RULES, join(folder, 'index.js'));
  const db = await newSqlite();
  const args = ['--rules', 'my-game,@puzzle/slide-core', '--max-moves', '7'];
  const { call, send, child, exited } = await startProcess(args, { DATABASE_URL: db });
  expect((await call('GET', '/health')).body).toMatchObject({ rules: { claim: 2, slide: 1 }, limits: { moves: 7 } });
  await send('Annabel', claim(1));
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  const stored = readFileSync(db, 'latin1');
  expect([stored.includes('Annabel'), stored.includes(secretOf('Annabel'))]).toEqual([true, false]);
});

onBoth((newDatabase) => {
  test('an operator finds an entry and removes it while the server runs', async () => {
    const db = await newDatabase();
    const { send, entries } = await start({ db });
    const { allTime, seed } = (await send('100% Rude', claim(9))).body.lists;
    await send('Ann', claim(5));
    await send('Bob', claim(7, { seed: 2 }));
    const [lists, shown, found] = await Promise.all([
      run('lists', '--json', '--db', db),
      run('show', seed.id, '--db', db),
      run('--json', 'find', '%', '--db', db),
    ]);
    expect(JSON.parse(lists.stdout)[0]).toEqual({ id: allTime.id, rules: 'claim', version: 2, seed: null, total: 3 });
    expect(JSON.parse(found.stdout)).toMatchObject(Array(2).fill({ name: '100% Rude', rank: 1, score: 9 }));
    const [{ player }] = JSON.parse(found.stdout);
    expect(shown.stdout.split('\n')[1]).toBe(`${seed.id}  1     9      ${player}  100% Rude`);

    expect((await run('remove', player, '--list', allTime.id, '--db', db)).stdout).toBe('Removed 1 entry\n');
    expect(lines(await entries(allTime.id))).toEqual(['1 Bob 7', '2 Ann 5']);
    expect(lines(await entries(seed.id))).toEqual(['1 100% Rude 9', '2 Ann 5']);
    await run('remove', player, '--all', '--db', db);
    expect(lines(await entries(seed.id))).toEqual(['1 Ann 5']);
  });

  test('a list is removed with its counts and records, and with the names that were only in it', async () => {
    const db = await newDatabase();
    const { send, page, entries } = await start({ db });
    const { allTime, seed } = (await send('Ann', claim(1))).body.lists;
    await Promise.all(Array.from({ length: 130 }, (_, score) => send(`P${score}`, claim(score))));
    await send('Ann', claim(1, { config: { level: 1 } }));
    expect((await run('remove-list', allTime.id, '--db', db)).stdout).toBe('Removed 131 entries\n');
    expect([(await page(allTime.id)).total, (await entries(seed.id)).length]).toEqual([0, 131]);
    await run('remove-list', seed.id, '--db', db);
    const left = ['name from players', '* from spans', 'list from puzzle_leaderboard_records'];
    const rows = await Promise.all(left.map((columns) => query(db, `select ${columns}`)));
    expect(rows.map(({ length }) => length)).toEqual([1, 0, 2]);
    expect((await send('Bob', claim(1))).body.lists.allTime.rank).toBe(1);
  });

  test('a player who is banned by their tag is removed and refused, until the ban is lifted', async () => {
    const db = await newDatabase();
    const { send, call, entries } = await start({ db });
    const { id } = (await send('Rude', claim(9))).body.lists.allTime;
    const [{ tag }] = await entries(id);
    const { player, removed } = JSON.parse((await run('ban', `#${tag}`, '--json', '--db', db)).stdout);
    expect(removed).toBe(2);
    await call('DELETE', '/player', { as: 'Rude' });
    await call('PATCH', '/player', { as: 'Rude', body: { name: 'Ruder' } });
    const [refused] = await Promise.all([send('Rude', claim(9)), send('Ann', claim(1))]);
    expect([errorOf(refused), lines(await entries(id))]).toEqual([expect.stringMatching(/^403 banned/), ['1 Ann 1']]);
    expect(await query(db, 'select name from players order by name')).toEqual([{ name: '' }, { name: 'Ann' }]);
    expect(JSON.parse((await run('bans', '--json', '--db', db)).stdout)).toEqual([{ player }]);
    await run('unban', player, '--db', db);
    expect((await send('Rude', claim(9))).status).toBe(201);
  });

  test("commands refuse another program's database, and leave it as it is", async () => {
    const db = await newDatabase();
    await query(db, 'create table orders (id integer)');
    const isFile = !db.includes('://');
    const contents = () =>
      isFile ? readFileSync(db) : query(db, "select tablename from pg_tables where schemaname = 'public'");
    const before = await contents();
    const commands = [['lists'], ['ban', '0'.repeat(32)], ...(isFile ? [['backup', await newSqlite()]] : [])];
    for (const { status, stderr } of await Promise.all(commands.map((args) => run(...args, '--db', db)))) {
      expect([status, stderr]).toEqual([1, expect.stringContaining('holds no leaderboard')]);
    }
    expect(await contents()).toEqual(before);
  });
});

test('a backup of a running server can be served', async () => {
  const [db, copy] = [await newSqlite(), await newSqlite()];
  const { id } = (await (await start({ db })).send('Ann', claim(1))).body.lists.seed;
  expect((await run('backup', copy, '--db', db)).status).toBe(0);
  expect(lines(await (await start({ db: copy })).entries(id))).toEqual(['1 Ann 1']);
});

test('an error gives its cause in one line', async () => {
  const [db, newer] = [await newSqlite(), await newSqlite()];
  const { port } = new URL((await start({ db })).url);
  await (await start({ db: newer })).server.close();
  new Sqlite(newer).exec("insert into puzzle_leaderboard_migrations values ('9999-future')");
  writeFileSync(join(scratch, 'notes.txt'), 'These are not rankings.');
  const nobody = '0'.repeat(32);
  const cases = [
    [['--port', port, '--db', db], `port ${port} is taken`],
    [['--max-moves', 'many'], '--max-moves must be a whole number'],
    [['--rules', './missing.js'], 'cannot load the rules "./missing.js"'],
    [['--db', 'notes.txt'], 'cannot open notes.txt: file is not a database'],
    [['--db', 'no/folder.db'], 'in a folder that exists'],
    [['lists', '--db', 'mysql://127.0.0.1/scores'], 'must be an SQLite file or a postgres:// URL'],
    [['lists', '--db', newer], 'written by a newer release'],
    [['lists', '--db', 'typo.db'], 'there is no database at typo.db'],
    [['remove', nobody, '--db', db], 'give either --list LIST or --all'],
    [['remove', nobody, '--all', '--db', db], 'has no entry'],
    [['remove-list', nobody, '--db', db], 'there is no list'],
    [['ban', 'abcdef', '--db', db], 'no player has the tag abcdef'],
    [['unban', nobody, '--db', db], 'is not banned'],
    [['prune', '--older-than', '7', '--db', db], 'give --allow FILE'],
    [['backup', newer, '--db', db], 'already exists'],
  ];
  const results = await Promise.all(cases.map(([args]) => run(...args)));
  expect(results.map(({ status, stderr }) => [status, ...stderr.trim().split('\n')])).toEqual(
    cases.map(([, cause]) => [1, expect.stringContaining(cause)]),
  );
});
