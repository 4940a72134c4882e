import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './database';
import { deleteEntry, saveList } from './entries';
import type { Player } from './submit';
import type { Tables } from './tables';

/** A player may be in thousands of lists, and a transaction holds up every list that it has touched. */
const ENTRIES_A_TRANSACTION = 50;

export async function renamePlayer(tables: Tables, { id, name }: Player): Promise<void> {
  await tables.updateTable('players').set({ name }).where('id', '=', id).execute();
}

async function removeSome(tables: Tables, player: string, onlyList?: string): Promise<number> {
  // An update that changes nothing is the row lock that both databases have.
  const known = await tables
    .updateTable('players')
    .set((row) => ({ name: row.ref('name') }))
    .where('id', '=', player)
    .returning('id')
    .executeTakeFirst();
  if (!known) return 0;
  const theirs = tables.selectFrom('entries').select(['list', 'position']).where('player', '=', player);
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
      .executeTakeFirstOrThrow();
    await deleteEntry(tables, list, entry.position);
    await saveList(tables, list);
  }
  await tables
    .deleteFrom('players')
    .where('id', '=', player)
    .where(({ not, exists }) => not(exists(theirs)))
    .execute();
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
