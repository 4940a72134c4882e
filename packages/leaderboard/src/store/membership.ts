// A player may use several devices. These keep what they last chose on any of them: a name, or to stay out.
import type { Membership } from '../answers';
import type { Database } from './database';
import { removePlayer } from './players';
import type { Player, Tables } from './tables';

export async function membershipOf(tables: Tables, id: string): Promise<Membership> {
  // Every column, since a database that could not be migrated is still read.
  const player = await tables.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
  return { name: player?.name || undefined, withdrawn: Boolean(player?.withdrawn) };
}

/** Keeps the name even of a player who has no entry yet, and ends a withdrawal. */
export async function joinPlayer(tables: Tables, { id, name }: Player): Promise<void> {
  await tables
    .insertInto('players')
    .values({ id, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name, withdrawn: 0 }).where('players.banned', '=', 0))
    .execute();
}

async function markWithdrawn(tables: Tables, id: string): Promise<void> {
  await tables
    .insertInto('players')
    .values({ id, name: '', withdrawn: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ withdrawn: 1 }))
    .execute();
}

/** Removes a player's name and entries. With `withdraw`, their id stays, marked as withdrawn. */
export async function leave(database: Database, id: string, withdraw: boolean): Promise<void> {
  const { name } = await database.write(async (tables) => {
    // First, so that no other device adds an entry while the rest are being removed.
    if (withdraw) await markWithdrawn(tables, id);
    return membershipOf(tables, id);
  });
  if ((await removePlayer(database, id)) || name) await database.eraseDeleted();
}
