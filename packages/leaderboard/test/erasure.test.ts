import { existsSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { expect, test, vi } from 'vitest';
import { playerId } from '../src/ids';
import { CLAIM_RULES, claim, secretOf } from './support/client';
import { newSqlite, open, query, withFirstRelease } from './support/databases';
import { run, startProcess } from './support/servers';

const bytesOf = (db: string) =>
  [db, `${db}-wal`].map((file) => (existsSync(file) ? readFileSync(file, 'latin1') : '')).join();

const serve = (db: string) => startProcess(['--db', db, '--rules', CLAIM_RULES, '--workers', '1']);

test('a deleted player leaves no name in the files of a running server, not even an earlier one', async () => {
  const db = await withFirstRelease(await newSqlite(), 'losses-0001');
  const { send, call } = await serve(db);
  await send('Annabel', claim(1), { name: 'Annabel the Longer' });
  await send('Cornelius', claim(1));
  const namesLeft = () => ['Annabel', 'Bartholomew', 'Cornelius'].filter((name) => bytesOf(db).includes(name));
  expect((await call('DELETE', '/player', { as: 'Annabel' })).status).toBe(204);
  expect(namesLeft()).toEqual(['Bartholomew', 'Cornelius']);
  await run('ban', playerId(secretOf('Cornelius')), '--db', db);
  expect(namesLeft()).toEqual(['Bartholomew']);
  expect(bytesOf(db), 'deleted under the first release').not.toContain('Withdrawn');
});

test('a withdrawn player leaves no name either, even if they had no entry', async () => {
  const db = await newSqlite();
  const { call } = await serve(db);
  await call('PATCH', '/player', { as: 'Annabel', body: { name: 'Annabel', join: true } });
  expect(bytesOf(db)).toContain('Annabel');
  await call('DELETE', '/player?withdraw=true', { as: 'Annabel' });
  expect(bytesOf(db)).not.toContain('Annabel');
});

test('the copies that moving rows and the first release left behind are erased too', async () => {
  const db = await withFirstRelease(await newSqlite(), 'losses-0001');
  const rows = Array.from({ length: 3000 }, (_, index) => `('${secretOf(`${index}`)}', 'Leaver ${index}.')`);
  await query(db, `insert into players values ${rows}; delete from players where name like 'Leaver%' and id > '4'`);
  const database = open(db);
  await database.migrate();
  await database.write((tables) => tables.deleteFrom('players').where('name', 'like', 'Leaver%0.').execute());
  await database.eraseDeleted();
  const kept = (await query(db, "select name from players where name like 'Leaver%'")).map(({ name }) => name);
  expect(kept.length).toBeGreaterThan(500);
  expect(new Set(bytesOf(db).match(/Leaver \d+\./g))).toEqual(new Set(kept));
});

test('a name that a backup under way holds in the log is erased afterwards', async () => {
  const db = await newSqlite();
  const { send, call } = await serve(db);
  await send('Annabel', claim(1));
  const reader = new Sqlite(db);
  reader.exec('begin; select * from players');
  expect((await call('DELETE', '/player', { as: 'Annabel' })).status).toBe(204);
  reader.close();
  expect(bytesOf(db)).toContain('Annabel');
  await vi.waitFor(() => expect(bytesOf(db).includes('Annabel')).toBe(false), { timeout: 30_000 });
});
