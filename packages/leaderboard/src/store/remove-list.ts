import type { Database } from './database';
import { saveList } from './entries';
import { dropIdlePlayers, lockPlayers } from './players';
import type { Tables } from './tables';

const PLAYERS_A_TRANSACTION = 500;

async function deleteList(tables: Tables, id: string): Promise<string[]> {
  const list = await tables
    .updateTable('lists')
    .set({ total: 0 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!list) return [];
  const entries = await tables.deleteFrom('entries').where('list', '=', id).returning('player').execute();
  await saveList(tables, list);
  return entries.map(({ player }) => player);
}

/** Removes a list, and the name of each player who was in no other. Gives how many entries went. */
export async function removeList(database: Database, id: string): Promise<number> {
  const players = await database.write((tables) => deleteList(tables, id));
  // Apart from the list's transaction, since a player's lock must never be taken after a list's.
  for (let first = 0; first < players.length; first += PLAYERS_A_TRANSACTION) {
    const some = players.slice(first, first + PLAYERS_A_TRANSACTION);
    await database.write(async (tables) => {
      await lockPlayers(tables, some);
      await dropIdlePlayers(tables, some);
    });
  }
  return players.length;
}
