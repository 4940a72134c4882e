import { type ListKey, listId } from '../ids';
import { addEntry, deleteEntry, entryOf, saveList } from './entries';
import { areTied, type Outcome, positionOf } from './position';
import { countAhead } from './spans';
import type { List, Schema, Tables } from './tables';

export type Player = Readonly<Schema['players']>;

export interface Standing {
  readonly id: string;
  readonly rank: number;
}

/** Keeps the game if it is the player's best. Its rank is among the other players' entries. */
async function enter(tables: Tables, list: List, player: string, outcome: Outcome): Promise<number> {
  const position = positionOf(outcome, list.arrivals);
  const best = (await entryOf(tables, list.id, player))?.position;
  if (best && areTied(best, position)) return (await countAhead(tables, list, best)) + 1;
  // The player's own entry is among those ahead, and stands for the 1.
  if (best && best < position) return countAhead(tables, list, position);
  if (best) await deleteEntry(tables, list, best);
  await addEntry(tables, list, { position, player, score: outcome.score });
  await saveList(tables, list);
  return (await countAhead(tables, list, position)) + 1;
}

/** Enters a game in the list of each key, and gives its standings in the same order. */
export async function submit(
  tables: Tables,
  player: Player,
  outcome: Outcome,
  listKeys: readonly ListKey[],
): Promise<Standing[]> {
  await tables
    .insertInto('players')
    .values(player)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name: player.name }))
    .execute();
  const fresh = listKeys.map((listKey): List => {
    const { rules, version, seed = null } = listKey;
    return { id: listId(listKey), rules, version, seed, total: 0, arrivals: 1, height: 0 };
  });
  const locked = await tables
    .insertInto('lists')
    .values(fresh.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ arrivals: row('lists.arrivals', '+', 1) })))
    .returningAll()
    .execute();
  const standings: Standing[] = [];
  for (const list of locked) {
    const rank = await enter(tables, list, player.id, outcome);
    standings[fresh.findIndex(({ id }) => id === list.id)] = { id: list.id, rank };
  }
  return standings;
}
