// Every change to a list first locks the player's row and then the lists' rows in order of id, so none can deadlock.
import { addLevelsToHold, countIn, countOut } from './balance';
import type { List, Schema, Tables } from './tables';

export const entryOf = (tables: Tables, list: string, player: string): Promise<{ position: string } | undefined> =>
  tables
    .selectFrom('entries')
    .select('position')
    .where((row) => row.and({ list, player }))
    .executeTakeFirst();

/** These two change `list` to match, and `saveList` then stores it. */
export async function addEntry(tables: Tables, list: List, entry: Omit<Schema['entries'], 'list'>): Promise<void> {
  await tables
    .insertInto('entries')
    .values({ list: list.id, ...entry })
    .execute();
  await countIn(tables, list, entry.position);
  list.total++;
  list.height = await addLevelsToHold(tables, list, list.total);
}

export async function deleteEntry(tables: Tables, list: List, position: string): Promise<void> {
  await tables
    .deleteFrom('entries')
    .where((row) => row.and({ list: list.id, position }))
    .execute();
  await countOut(tables, list, position);
  list.total--;
}

export async function saveList(tables: Tables, { id, total, height }: List): Promise<void> {
  if (total) {
    await tables.updateTable('lists').set({ total, height }).where('id', '=', id).execute();
    return;
  }
  await tables.deleteFrom('spans').where('list', '=', id).execute();
  await tables.deleteFrom('lists').where('id', '=', id).execute();
}
