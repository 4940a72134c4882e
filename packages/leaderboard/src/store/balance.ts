// Keeps a list's spans true, never overfull and, but for a first child, at least a quarter full.
// The caller holds the list's lock.
import { sql } from 'kysely';
import { precompiledBy } from './precompiled';
import { FIRST, pathTo, type Span, type Tree } from './spans';
import type { Tables } from './tables';

const ENTRIES_A_SPAN = 128;
const FAN_OUT = 32;

export const capacityOf = (level: number): number => ENTRIES_A_SPAN * FAN_OUT ** (level - 1);

const isSparse = ({ level, size }: Span): boolean => size < capacityOf(level) / 4;

type Resizing = { readonly list: string; readonly lowest: number; readonly by: number } & Readonly<
  Record<number, string>
>;

/** The numbered values are the starts of spans, one a level from `lowest` up. */
const updateSizes = precompiledBy((count, tables, values: Resizing) => {
  const { list, lowest, by } = values;
  const spans = Array.from(
    { length: count },
    (_, index) => sql`(list = ${list} and level = ${lowest} + ${sql.lit(index)} and start = ${values[index]})`,
  );
  return tables
    .updateTable('spans')
    .set((row) => ({ size: row('size', '+', by) }))
    .where(sql<boolean>`${sql.join(spans, sql` or `)}`);
});

/** `spans` are of successive levels, as in a path. */
async function resize(tables: Tables, list: string, spans: readonly Span[], by: number): Promise<void> {
  if (!spans.length) return;
  await updateSizes(spans.length)(tables, { ...spans.map(({ start }) => start), list, lowest: spans[0].level, by });
}

/** The second half of a span. Above level 1 it starts where a span of the level below does. */
async function secondHalf(tables: Tables, list: string, { level, start, size }: Span): Promise<Span> {
  const half = Math.floor(size / 2);
  if (level === 1) {
    const { position } = await tables
      .selectFrom('entries')
      .select('position')
      .where('list', '=', list)
      .where('position', '>=', start)
      .orderBy('position')
      .limit(1)
      .offset(half)
      .executeTakeFirstOrThrow();
    return { level, start: position, size: size - half };
  }
  const children = await tables
    .selectFrom('spans')
    .select(['start', 'size'])
    .where((row) => row.and({ list, level: level - 1 }))
    .where('start', '>=', start)
    .orderBy('start')
    // Enough to pass the middle, even if each holds one entry.
    .limit(half + 2)
    .execute();
  let passed = 0;
  for (const child of children) {
    if (passed >= half) return { level, start: child.start, size: size - passed };
    passed += child.size;
  }
  throw new Error(`the counts of list ${list} do not match its entries`);
}

async function splitIfOver(tables: Tables, list: string, span: Span): Promise<void> {
  if (span.size <= capacityOf(span.level)) return;
  const second = await secondHalf(tables, list, span);
  await resize(tables, list, [span], -second.size);
  await tables
    .insertInto('spans')
    .values({ list, ...second })
    .execute();
  await splitIfOver(tables, list, { ...span, size: span.size - second.size });
  await splitIfOver(tables, list, second);
}

async function joinToPrevious(tables: Tables, list: string, { level, start, size }: Span): Promise<void> {
  await tables
    .deleteFrom('spans')
    .where((row) => row.and({ list, level, start }))
    .execute();
  const [previous, firstChild] = (await pathTo(tables, { id: list, height: level }, start)).reverse();
  await resize(tables, list, [previous], size);
  // It now has a sibling before it to join.
  if (firstChild && isSparse(firstChild)) await joinToPrevious(tables, list, firstChild);
  await splitIfOver(tables, list, { ...previous, size: previous.size + size });
}

/** Adds levels until the top one is short. Most lists are too small to have any. Gives the new height. */
export async function addLevelsToHold(tables: Tables, { id, height }: Tree, total: number): Promise<number> {
  if (total <= capacityOf(height + 1)) return height;
  const whole: Span = { level: height + 1, start: FIRST, size: total };
  await tables
    .insertInto('spans')
    .values({ list: id, ...whole })
    .execute();
  await splitIfOver(tables, id, whole);
  return addLevelsToHold(tables, { id, height: whole.level }, total);
}

/** Counts an entry that has just been inserted. */
export async function countIn(tables: Tables, tree: Tree, position: string): Promise<void> {
  const path = await pathTo(tables, tree, position);
  await resize(tables, tree.id, path, 1);
  for (const span of path) await splitIfOver(tables, tree.id, { ...span, size: span.size + 1 });
}

/** Discounts an entry that has just been deleted. */
export async function countOut(tables: Tables, tree: Tree, position: string): Promise<void> {
  const path = await pathTo(tables, tree, position);
  await resize(tables, tree.id, path, -1);
  for (const span of path) {
    const shrunk = { ...span, size: span.size - 1 };
    const isFirstChild = span.start === (path[span.level]?.start ?? FIRST);
    if (isSparse(shrunk) && !isFirstChild) await joinToPrevious(tables, tree.id, shrunk);
  }
}
