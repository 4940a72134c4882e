// Every change to a list first locks the player's row and then the lists' rows in order of id, so none can deadlock.
import { addLevelsToHold, countIn, countOut } from './balance';
import { precompiled } from './precompiled';
import type { List, Schema, Tables } from './tables';

const selectPosition = precompiled((tables, { list, player }: { list: string; player: string }) =>
  tables.selectFrom('entries').select('position').where('list', '=', list).where('player', '=', player),
);

const insertEntry = precompiled((tables, { list, position, player, score }: Schema['entries']) =>
  tables.insertInto('entries').values({ list, position, player, score }),
);

const updateList = precompiled((tables, { id, total, height }: List) =>
  tables.updateTable('lists').set({ total, height }).where('id', '=', id),
);

export const entryOf = async (
  tables: Tables,
  list: string,
  player: string,
): Promise<{ position: string } | undefined> => (await selectPosition(tables, { list, player })).rows[0];

/** These two change `list` to match, and `saveList` then stores it. */
export async function addEntry(tables: Tables, list: List, entry: Omit<Schema['entries'], 'list'>): Promise<void> {
  await insertEntry(tables, { list: list.id, ...entry });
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

export async function saveList(tables: Tables, list: List): Promise<void> {
  if (list.total) {
    await updateList(tables, list);
    return;
  }
  await tables.deleteFrom('spans').where('list', '=', list.id).execute();
  await tables.deleteFrom('lists').where('id', '=', list.id).execute();
}
