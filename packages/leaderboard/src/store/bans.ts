import type { Database } from './database';
import { dropIdlePlayers, removePlayer } from './players';
import type { Tables } from './tables';

/** Refuses a player's games from now on, and removes their entries. Gives how many went. */
export async function ban(database: Database, id: string): Promise<number> {
  await database.write((tables) =>
    tables
      .insertInto('players')
      .values({ id, name: '', banned: 1 })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ banned: 1 }))
      .execute(),
  );
  return removePlayer(database, id);
}

/** Gives whether the player was banned. */
export async function unban(tables: Tables, id: string): Promise<boolean> {
  const { numUpdatedRows } = await tables
    .updateTable('players')
    .set({ banned: 0 })
    .where((row) => row.and({ id, banned: 1 }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) await dropIdlePlayers(tables, [id]);
  return numUpdatedRows > 0;
}

export const bannedPlayers = (tables: Tables): Promise<{ player: string }[]> =>
  tables.selectFrom('players').select('id as player').where('banned', '=', 1).orderBy('id').execute();
