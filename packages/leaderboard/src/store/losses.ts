// Where higher is better, the first format filed losses among wins, and did not note which were which.
// In a game that cannot be won they are all losses, so a new loss must be ranked with them, by its score.
// In any other game they are taken for wins. Such a list therefore keeps its order until it proves to be winnable.
import { sql } from 'kysely';
import { addLevelsToHold } from './balance';
import type { Outcome } from './position';
import { type List, RECORDS, type Tables } from './tables';

/** The outcome that decides a game's position in this list. */
export const asFiledIn = (list: List, outcome: Outcome): Outcome =>
  list.losses_last || outcome.better === 'lower' ? outcome : { ...outcome, lost: false };

/** Moves the known losses behind the other entries, and changes `list` to match. The caller holds its lock. */
export async function putLossesLast(tables: Tables, list: List): Promise<void> {
  const losses = tables.selectFrom(RECORDS).select('position').where('list', '=', list.id).where('lost', '=', 1);
  const { numUpdatedRows } = await tables
    .updateTable('entries')
    .set({ position: sql`'1' || substr(position, 2)` })
    .where('list', '=', list.id)
    .where('position', 'in', losses)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) {
    await tables.deleteFrom('spans').where('list', '=', list.id).execute();
    list.height = await addLevelsToHold(tables, { id: list.id, height: 0 }, list.total);
  }
  list.losses_last = 1;
  await tables.updateTable('lists').set({ losses_last: 1, height: list.height }).where('id', '=', list.id).execute();
}
