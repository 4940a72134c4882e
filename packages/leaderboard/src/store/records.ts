import { RECORDS, type Tables } from './tables';
import { startsWithTag } from './tags';

/** The packed record of the entry with that tag: `null` if none was kept, and `undefined` if there is no such entry. */
export async function recordOf(tables: Tables, list: string, tag: string): Promise<Uint8Array | null | undefined> {
  const theirs = await tables
    .selectFrom('entries')
    .select(['list', 'position'])
    // The list is chosen below, or a planner may read all of it to find one player.
    .where(startsWithTag('player', tag))
    .execute();
  const entries = theirs.filter((entry) => entry.list === list);
  if (entries.length !== 1) return undefined;
  const record = await tables
    .selectFrom(RECORDS)
    .select('packed')
    .where((row) => row.and(entries[0]))
    .executeTakeFirst();
  // libsql gives an ArrayBuffer.
  return record?.packed ? new Uint8Array(record.packed) : null;
}
