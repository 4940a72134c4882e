// What an operator may see. Unlike a page, it has players' ids.
import { sql } from 'kysely';
import { findList, rowsFrom } from './pages';
import { countAhead, FIRST } from './spans';
import type { List, Tables } from './tables';
import { startsWithTag } from './tags';

export interface EntryReport {
  readonly list: string;
  readonly rank: number;
  readonly score: number;
  readonly player: string;
  readonly name: string;
}

export type ListReport = Pick<List, 'id' | 'rules' | 'version' | 'seed' | 'total'>;

export const longestLists = (tables: Tables, limit = Number.MAX_SAFE_INTEGER): Promise<ListReport[]> =>
  tables
    .selectFrom('lists')
    .select(['id', 'rules', 'version', 'seed', 'total'])
    .orderBy('total', 'desc')
    .orderBy('id')
    .limit(limit)
    .execute();

/** The id of the one player whose id starts with a tag. */
export async function playerTagged(tables: Tables, tag: string): Promise<string> {
  const players = await tables.selectFrom('players').select('id').where(startsWithTag('id', tag)).limit(2).execute();
  if (players.length === 1) return players[0].id;
  throw new Error(
    players.length ? `several players' ids start with ${tag}: give more of it` : `no player has the tag ${tag}`,
  );
}

export async function topOf(tables: Tables, list: string, limit: number): Promise<EntryReport[]> {
  if (!(await findList(tables, list))) throw new Error(`there is no list ${list}`);
  const rows = await rowsFrom(tables, list, '>', FIRST, limit);
  return rows.map(({ score, player, name }, index) => ({ list, rank: index + 1, score, player, name }));
}

export async function entriesNamed(tables: Tables, text: string, limit: number): Promise<EntryReport[]> {
  const rows = await tables
    .selectFrom('players')
    .innerJoin('entries', 'player', 'players.id')
    .innerJoin('lists', 'lists.id', 'list')
    .select(['list', 'height', 'position', 'score', 'player', 'name'])
    // Not `like`, whose wildcards and handling of case differ between the databases.
    .where(sql<boolean>`replace(name, ${text.normalize('NFC')}, '') <> name`)
    .orderBy('players.id')
    .orderBy('list')
    .limit(limit)
    .execute();
  const entries: EntryReport[] = [];
  for (const { list, height, position, ...rest } of rows) {
    entries.push({ list, rank: (await countAhead(tables, { id: list, height }, position)) + 1, ...rest });
  }
  return entries;
}
