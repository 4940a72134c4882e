import { expect, test } from 'vitest';
import { onBoth, onPostgres, open, query, withFirstRelease } from './support/databases';

const ANN = { id: 'a', name: 'Ann' };
const KYSELY_TABLES = `create table kysely_migration (name text primary key, timestamp text not null);
  create table kysely_migration_lock (id text primary key, is_locked integer not null default 0);`;
const THEIR_PLAYERS = "create table players (id text primary key, name text); insert into players values ('z', 'Zed');";
const theirMigration = (name: string) => `insert into kysely_migration values ('${name}', '2020-01-01');`;

const inSchema = (name: string, script: string) => `create schema ${name}; set search_path to ${name}; ${script}`;
const withPath = (db: string, path: string) => {
  const url = new URL(db);
  url.searchParams.set('options', `-c search_path=${path}`);
  return url.href;
};

async function addAnn(db: string) {
  const database = open(db);
  await database.migrate();
  await database.write((tables) => tables.insertInto('players').values(ANN).execute());
}

async function namesIn(db: string) {
  const database = open(db);
  await database.migrate();
  const rows = await database.read((tables) => tables.selectFrom('players').select('name').orderBy('name').execute());
  return rows.map(({ name }) => name);
}

onBoth((newDatabase) => {
  test("another program's migration tables are neither trusted nor changed", async () => {
    const db = await newDatabase();
    await query(db, KYSELY_TABLES + theirMigration('0001-rankings') + theirMigration('0002-shop'));
    const theirs = await query(db, 'select * from kysely_migration');
    await addAnn(db);
    expect(await namesIn(db)).toEqual(['Ann']);
    expect(await query(db, 'select * from kysely_migration')).toEqual(theirs);
    expect(await query(db, 'select * from kysely_migration_lock')).toEqual([]);
  });

  test('a table with one of our names is refused, and nothing is left behind', async () => {
    const db = await newDatabase();
    await query(db, 'create table spans (trace text)');
    await expect(open(db).migrate()).rejects.toThrow(/spans.* already exists.*of its own/);
    for (const table of ['players', 'kysely_migration', 'puzzle_leaderboard_migrations']) {
      await expect(query(db, `select * from ${table}`)).rejects.toThrow(/no such table|does not exist/);
    }
  });
});

onPostgres((newDatabase) => {
  test('tables in other schemas are not ours, whether or not they are on the search path', async () => {
    const db = await newDatabase();
    await query(db, inSchema('shop', KYSELY_TABLES + theirMigration('0001-shop') + THEIR_PLAYERS));
    await query(db, 'create schema "Ranks-2"');
    await addAnn(db);
    await addAnn(withPath(db, '"Ranks-2",shop'));
    expect(await query(db, 'select id, name from "Ranks-2".players')).toEqual([ANN]);
    expect(await namesIn(withPath(db, 'shop,public'))).toEqual(['Ann']);
    expect(await query(db, 'select name from shop.players')).toEqual([{ name: 'Zed' }]);
  });

  // The sample stands for every database in use, so a change that fails here needs a migration, not a new sample.
  test('a database in the first format opens, wherever on the search path it is', async () => {
    const db = await withFirstRelease(await newDatabase());
    await query(db, inSchema('shop', KYSELY_TABLES + THEIR_PLAYERS));
    await addAnn(withPath(db, 'shop,public'));
    expect(await namesIn(db)).toEqual(['Ann', 'Zoë 🚗']);
  });

  test('a search path with no schema is refused', async () => {
    await expect(open(withPath(process.env.DATABASE_URL, 'typo')).migrate()).rejects.toThrow('names no schema');
  });
});
