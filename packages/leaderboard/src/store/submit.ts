import type { Standing } from '../answers';
import { type ListKey, listId } from '../ids';
import { addEntry, deleteEntry, entryOf, saveList } from './entries';
import { asFiledIn, putLossesLast } from './losses';
import { areTied, type Outcome, positionOf } from './position';
import { precompiled } from './precompiled';
import { countAheadAndBetter } from './spans';
import { type List, type Player, RECORDS, type Schema, type Tables } from './tables';

/** A game that has been replayed. */
export interface Game {
  readonly outcome: Outcome;
  /** Whether it shows that its config can be won. */
  readonly winnable: boolean;
  /** Its record, unless that is too large to keep. */
  readonly packed?: Uint8Array;
}

/** Changes no row for a banned player. */
const upsertPlayer = precompiled((tables, { id, name }: Player) =>
  tables
    .insertInto('players')
    .values({ id, name })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ name, withdrawn: 0 }).where('players.banned', '=', 0),
    ),
);

/** Locks a player's row as it stands, or makes it. */
export const admitPlayer = precompiled((tables, { id, name }: Player) =>
  tables
    .insertInto('players')
    .values({ id, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ name: row.ref('players.name') })))
    .returning(['name', 'banned', 'withdrawn']),
);

/** Starts the list or counts an arrival in it. */
const lockList = precompiled((tables, { id, rules, version, seed }: Pick<List, 'id' | 'rules' | 'version' | 'seed'>) =>
  tables
    .insertInto('lists')
    .values({ id, rules, version, seed, total: 0, arrivals: 1, height: 0, losses_last: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ arrivals: row('lists.arrivals', '+', 1) })))
    .returningAll(),
);

const insertRecord = precompiled((tables, { list, position, lost, packed }: Schema[typeof RECORDS]) =>
  tables.insertInto(RECORDS).values({ list, position, lost, packed }),
);

/** Keeps the game if it is the player's best. Its standing is among the other players' entries. */
async function enter(tables: Tables, list: List, player: string, game: Game): Promise<Standing> {
  const { outcome, winnable, packed = null } = game;
  if (winnable && !list.losses_last && outcome.better === 'higher') await putLossesLast(tables, list);
  const arrived = positionOf(asFiledIn(list, outcome), list.arrivals);
  const best = (await entryOf(tables, list.id, player))?.position;
  const position = best && areTied(best, arrived) ? best : arrived;
  if (!best || position < best) {
    if (best) await deleteEntry(tables, list, best);
    await addEntry(tables, list, { position, player, score: outcome.score });
    await insertRecord(tables, { list: list.id, position, lost: outcome.lost ? 1 : 0, packed });
    await saveList(tables, list);
  }
  // After a worse game the player's own entry is among those ahead, and stands for the 1.
  const first = best && best < position ? 0 : 1;
  const { ahead, better } = await countAheadAndBetter(tables, list, position);
  return { id: list.id, rank: first + ahead, place: first + better };
}

/** Enters a game in the list of each key, and gives its standings in the same order. A banned player gets none. */
export async function submit(
  tables: Tables,
  player: Player,
  game: Game,
  listKeys: readonly ListKey[],
): Promise<Standing[] | undefined> {
  if (!(await upsertPlayer(tables, player)).numAffectedRows) return undefined;
  const wanted = listKeys.map((listKey) => {
    const { rules, version, seed = null } = listKey;
    return { id: listId(listKey), rules, version, seed };
  });
  const standings: Standing[] = [];
  for (const each of wanted.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const [list] = (await lockList(tables, each)).rows;
    standings[wanted.indexOf(each)] = await enter(tables, list, player.id, game);
  }
  return standings;
}
