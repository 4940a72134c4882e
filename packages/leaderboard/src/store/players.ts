import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from './database';
import { deleteEntry, entryOf, saveList } from './entries';
import type { Player, Tables } from './tables';

/** A player may be in thousands of lists, and a transaction holds up every list that it has touched. */
const ENTRIES_A_TRANSACTION = 50;

export async function renamePlayer(tables: Tables, { id, name }: Player): Promise<void> {
  await tables
    .updateTable('players')
    .set({ name })
    .where((row) => row.and({ id, banned: 0, withdrawn: 0 }))
    .execute();
}

/** An update that changes nothing is the row lock that both databases have. Gives how many of them are known. */
export async function lockPlayers(tables: Tables, ids: readonly string[]): Promise<number> {
  const { numUpdatedRows } = await tables
    .updateTable('players')
    .set((row) => ({ name: row.ref('name') }))
    .where('id', 'in', ids)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

/** Forgets those of these locked players who have no entry. Of a banned or withdrawn one, the id stays. */
export async function dropIdlePlayers(tables: Tables, ids: readonly string[]): Promise<void> {
  const isIdle = sql<boolean>`id in (${sql.join(ids)}) and not exists (select 1 from entries where player = id)`;
  await tables.deleteFrom('players').where(isIdle).where('banned', '=', 0).where('withdrawn', '=', 0).execute();
  await tables.updateTable('players').set({ name: '' }).where(isIdle).execute();
}

/** Removes one transaction's share of a player's entries. Gives how many went. */
export async function removeSome(tables: Tables, player: string, onlyList?: string): Promise<number> {
  if (!(await lockPlayers(tables, [player]))) return 0;
  const theirs = tables.selectFrom('entries').select('list').where('player', '=', player);
  const entries = await (onlyList ? theirs.where('list', '=', onlyList) : theirs)
    .orderBy('list')
    .limit(ENTRIES_A_TRANSACTION)
    .execute();
  for (const entry of entries) {
    const list = await tables
      .updateTable('lists')
      .set((row) => ({ total: row.ref('total') }))
      .where('id', '=', entry.list)
      .returningAll()
      .executeTakeFirst();
    // Read under the list's lock, since the list may have been removed or reordered while this waited.
    const position = list && (await entryOf(tables, list.id, player))?.position;
    if (!list || !position) continue;
    await deleteEntry(tables, list, position);
    await saveList(tables, list);
  }
  await dropIdlePlayers(tables, [player]);
  return entries.length;
}

/** Removes a player's entries, from one list or from all, and their name with the last. Gives how many went. */
export async function removePlayer(database: Database, player: string, onlyList?: string): Promise<number> {
  for (let removed = 0; ; await nextTurn()) {
    const more = await database.write((tables) => removeSome(tables, player, onlyList));
    removed += more;
    if (more < ENTRIES_A_TRANSACTION) return removed;
  }
}
