import { sql } from 'kysely';
import type { Page, PageEntry } from '../answers';
import { entryOf } from './entries';
import { areTied, resultOf } from './position';
import { countAhead, FIRST } from './spans';
import type { List, Tables } from './tables';
import { NEIGHBOURS, type Neighbours, tagOf } from './tags';

export interface PageQuery {
  readonly list: string;
  readonly limit: number;
  /** The position that the page follows. */
  readonly after?: string;
  /** Whether to centre the page on `player`. */
  readonly around?: boolean;
  readonly player?: string;
}

export interface Row extends Neighbours {
  readonly position: string;
  readonly player: string;
  readonly name: string;
  readonly score: number;
}

export const findList = (tables: Tables, id: string): Promise<List | undefined> =>
  tables.selectFrom('lists').selectAll().where('id', '=', id).executeTakeFirst();

/** The entries nearest to a position on one side of it, nearest first. */
export function rowsFrom(
  tables: Tables,
  list: string,
  side: '<' | '>' | '>=',
  position: string,
  limit: number,
): Promise<Row[]> {
  return (
    tables
      .selectFrom('entries')
      .select(['position', 'player', 'score'])
      // Not a join, which a planner may answer by reading every player.
      .select(sql<string>`(select name from players where id = player)`.as('name'))
      .select(NEIGHBOURS)
      .where('list', '=', list)
      .where('position', side, position)
      .orderBy('position', side === '<' ? 'desc' : 'asc')
      .limit(limit)
      .execute()
  );
}

/** Half a page either side, or more on one side where the list ends on the other. */
async function rowsAround(tables: Tables, list: List, position: string, limit: number): Promise<[Row[], number]> {
  const ahead = await countAhead(tables, list, position);
  const skipped = Math.max(0, Math.min(ahead - Math.floor(limit / 2), list.total - limit));
  const above = await rowsFrom(tables, list.id, '<', position, ahead - skipped);
  const rest = await rowsFrom(tables, list.id, '>=', position, limit - above.length);
  return [[...above.reverse(), ...rest], skipped];
}

async function rowsAfter(tables: Tables, list: List, position: string, limit: number): Promise<[Row[], number]> {
  const rows = await rowsFrom(tables, list.id, '>', position, limit);
  return [rows, rows.length && position !== FIRST ? await countAhead(tables, list, rows[0].position) : 0];
}

export async function readPage(tables: Tables, list: List | undefined, query: PageQuery): Promise<Page> {
  const { list: id, limit, after, around, player } = query;
  if (!list) return { total: 0, entries: [] };
  const own = around && player ? await entryOf(tables, id, player) : undefined;
  const [rows, skipped] = own
    ? await rowsAround(tables, list, own.position, limit)
    : await rowsAfter(tables, list, after ?? FIRST, limit);
  // The first row's tie may have begun on an earlier page.
  let place = 1 + (skipped && rows.length ? await countAhead(tables, list, resultOf(rows[0].position)) : 0);
  const entries = rows.map((row, index): PageEntry => {
    const rank = skipped + index + 1;
    if (index && !areTied(rows[index - 1].position, row.position)) place = rank;
    const { name, score } = row;
    return { rank, place, name, tag: tagOf(row), score, ...(row.player === player && { you: true }) };
  });
  return { total: list.total, entries, next: skipped + rows.length < list.total ? rows.at(-1)?.position : undefined };
}
