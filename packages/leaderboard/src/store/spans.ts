// A counted B-tree over each list, kept in rows. A span of level 1 counts a run of entries, and one of a higher level
// a run of the spans below. They are cut by count and not by score, so no distribution of scores can crowd one.
import { type RawBuilder, sql } from 'kysely';
import { resultOf } from './position';
import { precompiledBy } from './precompiled';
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

/** Where each span on a path starts, by its index in the path. */
type Starts = Readonly<Record<number, string>>;

interface Point {
  readonly list: string;
  readonly position: string;
}

const selectPath = precompiledBy((height, tables, { list, position }: Point) => {
  const steps = Array.from(
    { length: height },
    (_, below) => sql`select * from (
      select level, start, size from spans
      where list = ${list} and level = ${below + 1} and start <= ${position} order by start desc limit 1
    ) as step`,
  );
  return { compile: () => sql<Span>`${sql.join(steps, sql` union all `)} order by level`.compile(tables) };
});

/** The spans that hold a position, from level 1 up. */
export const pathTo = async (tables: Tables, { id, height }: Tree, position: string): Promise<Span[]> =>
  height ? (await selectPath(height)(tables, { list: id, position })).rows : [];

const selectCounts = precompiledBy((height, tables, values: Point & Starts & { readonly result: string }) => {
  const { list, position, result } = values;
  const startAt = (index: number): string => (index < height ? values[index] : FIRST);
  const inSpans = Array.from(
    { length: height },
    (_, below): RawBuilder<number> => sql`+ (
      select coalesce(sum(size), 0) from spans
      where list = ${list} and level = ${below + 1} and start >= ${startAt(below + 1)} and start < ${startAt(below)}
    )`,
  );
  return tables
    .selectFrom('entries')
    .select(sql<number>`count(*) ${sql.join(inSpans, sql` `)}`.as('ahead'))
    .select(sql<number>`count(*) filter (where position >= ${result})`.as('tiedInSpan'))
    .where('list', '=', list)
    .where('position', '>=', startAt(0))
    .where('position', '<', position);
});

async function countAlong(
  tables: Tables,
  { id, height }: Tree,
  path: readonly Span[],
  position: string,
): Promise<{ ahead: number; tiedInSpan: number }> {
  const values = { ...path.map(({ start }) => start), list: id, position, result: resultOf(position) };
  return (await selectCounts(height)(tables, values)).rows[0];
}

/** How many entries come before a position. It reads part of one span's contents at each level. */
export async function countAhead(tables: Tables, tree: Tree, position: string): Promise<number> {
  return (await countAlong(tables, tree, await pathTo(tables, tree, position), position)).ahead;
}

/** How many entries come before a position, and how many of those have a better result. */
export async function countAheadAndBetter(
  tables: Tables,
  tree: Tree,
  position: string,
): Promise<{ ahead: number; better: number }> {
  const path = await pathTo(tables, tree, position);
  const { ahead, tiedInSpan } = await countAlong(tables, tree, path, position);
  const result = resultOf(position);
  const tieMayStartEarlier = result < (path[0]?.start ?? FIRST);
  return { ahead, better: tieMayStartEarlier ? await countAhead(tables, tree, result) : ahead - tiedInSpan };
}
