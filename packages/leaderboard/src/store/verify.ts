import { sql } from 'kysely';
import type { Tables } from './tables';

export interface Contents {
  readonly lists: number;
  readonly entries: number;
}

/** Reads all of an SQLite leaderboard, and throws if its pages are damaged or its counts are untrue. */
export async function verifySqlite(tables: Tables): Promise<Contents> {
  const checked = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(tables);
  const [{ integrity_check: verdict }] = checked.rows;
  if (verdict !== 'ok') throw new Error(`it is damaged: ${verdict}`);
  const { rows } = await sql<Contents & { readonly faults: number }>`select
    (select count(*) from lists) as lists,
    (select count(*) from entries) as entries,
    (select count(*) from lists where total <> (select count(*) from entries where list = id))
      + (select count(*) from entries where player not in (select id from players) or list not in (select id from lists))
      + (select count(*) from (select list, sum(size) as counted from spans group by list, level)
          where counted is not (select total from lists where id = list))
      as faults`.execute(tables);
  const [{ lists, entries, faults }] = rows;
  if (faults) throw new Error('it is damaged: its lists, entries and players do not match');
  return { lists, entries };
}
