import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { settingsOf } from '../src/options';
import { watchOutages } from '../src/store/outages';
import { claim, lines } from './support/client';
import { onPostgres, open, query } from './support/databases';
import { pgbouncer, throughPgBouncer } from './support/pgbouncer';
import { relayTo } from './support/relay';
import { start } from './support/servers';

const SETTINGS = `select current_setting('lock_timeout') as lock, current_setting('search_path') as path,
  current_setting('idle_in_transaction_session_timeout') as idle`;
const ADVISORY_LOCKS = `select objid from pg_locks join pg_database on database = pg_database.oid
  where locktype = 'advisory' and datname = current_database()`;

if (!pgbouncer) process.stderr.write('Skipped the PgBouncer tests: pgbouncer is not installed.\n');

onPostgres((newDatabase) => {
  describe.skipIf(!pgbouncer)('through PgBouncer', () => {
    test.each(['session', 'transaction'])('in %s pooling, servers migrate at once and rank games', async (mode) => {
      const direct = await newDatabase();
      // Taking connections in turn shows up anything that relies on keeping one.
      const db = await throughPgBouncer(direct, { pool_mode: mode, server_round_robin: 1 });
      const [{ send, entries }] = await Promise.all([start({ db }), ...[1, 2, 3].map(() => open(db).migrate())]);
      const [{ body }] = await Promise.all(['Ann', 'Bob', 'Cy'].map((name, score) => send(name, claim(score))));
      expect(lines(await entries(body.lists.allTime.id))).toEqual(['1 Cy 2', '2 Bob 1', '3 Ann 0']);
      expect(await query(direct, ADVISORY_LOCKS)).toEqual([]);
    });

    test('each transaction has its timeouts, and shares nothing with the next user of its connection', async () => {
      const db = await throughPgBouncer(await newDatabase(), { pool_mode: 'transaction', default_pool_size: 1 });
      const before = await query(db, SETTINGS);
      await query(db, 'create temporary table players (shirt integer)');
      const database = open(db, 47_000);
      await database.migrate();
      for (const access of [database.read, database.write]) {
        expect((await access((tables) => sql.raw(SETTINGS).execute(tables))).rows).toMatchObject([
          { lock: '47s', idle: '47s' },
        ]);
        expect(await access((tables) => tables.selectFrom('players').select('name').execute())).toEqual([]);
        expect(await query(db, SETTINGS)).toEqual(before);
      }
      expect(await query(db, 'select name from pg_prepared_statements')).toEqual([]);
    });

    test('starts while the database behind it is down', async () => {
      const relay = await relayTo(process.env.DATABASE_URL);
      relay.stop();
      const db = await throughPgBouncer(relay.url, { client_login_timeout: 0.1 });
      const log = [];
      await (await watchOutages(settingsOf({ db, log: (line) => log.push(line) }))).close();
      expect(log).toEqual([expect.stringContaining('cannot read the PostgreSQL database')]);
    });

    test('does not start on a database that it does not know', async () => {
      const url = new URL(await throughPgBouncer(process.env.DATABASE_URL, {}));
      const db = Object.assign(url, { pathname: 'typo' }).href;
      await expect(watchOutages(settingsOf({ db }))).rejects.toThrow('cannot open the PostgreSQL database');
    });
  });
});
