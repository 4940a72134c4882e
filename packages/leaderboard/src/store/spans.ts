// A counted B-tree over each list, kept in rows. A span of level 1 counts a run of entries, and one of a higher level
// a run of the spans below. They are cut by count and not by score, so no distribution of scores can crowd one.
import { sql } from 'kysely';
import type { List, Tables } from './tables';

export interface Span {
  readonly level: number;
  readonly start: string;
  readonly size: number;
}

/** What the tree needs to know of its list. */
export type Tree = Pick<List, 'id' | 'height'>;

/** Sorts before every position. */
export const FIRST = '';

/** The spans that hold a position, from level 1 up. */
export async function pathTo(tables: Tables, { id, height }: Tree, position: string): Promise<Span[]> {
  if (!height) return [];
  const steps = Array.from(
    { length: height },
    (_, below) => sql`select * from (
      select level, start, size from spans
      where list = ${id} and level = ${below + 1} and start <= ${position} order by start desc limit 1
    ) as step`,
  );
  const { rows } = await sql<Span>`${sql.join(steps, sql` union all `)} order by level`.execute(tables);
  return rows;
}

/** How many entries come before a position. It reads part of one span's contents at each level. */
export async function countAhead(tables: Tables, tree: Tree, position: string): Promise<number> {
  const path = await pathTo(tables, tree, position);
  const startAt = (index: number): string => path[index]?.start ?? FIRST;
  const parts = [
    sql`(select count(*) from entries where list = ${tree.id} and position >= ${startAt(0)} and position < ${position})`,
    ...path.map(
      ({ level, start }) => sql`(
        select coalesce(sum(size), 0) from spans
        where list = ${tree.id} and level = ${level} and start >= ${startAt(level)} and start < ${start}
      )`,
    ),
  ];
  const { rows } = await sql<{ ahead: number }>`select ${sql.join(parts, sql` + `)} as ahead`.execute(tables);
  return rows[0].ahead;
}
