// Finds the leaderboard's tables in a database that other programs may share.
import { sql } from 'kysely';
import type { Engine, Tables } from './tables';

/** The table that names the migrations that have run. */
export const HISTORY = 'puzzle_leaderboard_migrations';

/** The first release kept its history in Kysely's table, which any program may own, so its columns identify it. */
const FIRST_FORMAT: Readonly<Record<string, readonly string[]>> = {
  players: ['id', 'name'],
  lists: ['id', 'rules', 'version', 'seed', 'total', 'arrivals', 'height'],
  entries: ['list', 'position', 'player', 'score'],
  spans: ['list', 'level', 'start', 'size'],
};

interface Column {
  readonly schema: string;
  readonly table: string;
  readonly name: string;
}

export interface Found {
  readonly schema: string;
  /** Without a history, the tables are in the first format. */
  readonly hasHistory: boolean;
}

/** The columns of tables with our names, in the order of the search path. */
async function readColumns(tables: Tables, engine: Engine): Promise<Column[]> {
  const names = sql.join([HISTORY, ...Object.keys(FIRST_FORMAT)]);
  const query =
    engine === 'postgres'
      ? sql<Column>`select nspname as schema, relname as "table", attname as name
          from unnest(current_schemas(false)) with ordinality as path (nspname, place)
          join pg_namespace using (nspname)
          join pg_class on relnamespace = pg_namespace.oid
          join pg_attribute on attrelid = pg_class.oid
          where relkind in ('r', 'p') and relpersistence <> 't' and relname in (${names})
          order by place`
      : sql<Column>`select 'main' as schema, tables.name as "table", columns.name
          from sqlite_master as tables, pragma_table_info(tables.name) as columns
          where tables.type = 'table' and tables.name in (${names})`;
  return (await query.execute(tables)).rows;
}

/** The first schema on the search path that holds a leaderboard. */
export async function findLeaderboard(tables: Tables, engine: Engine): Promise<Found | undefined> {
  const columns = await readColumns(tables, engine);
  for (const schema of new Set(columns.map((column) => column.schema))) {
    const has = (table: string, name: string): boolean =>
      columns.some((column) => column.schema === schema && column.table === table && column.name === name);
    const hasHistory = has(HISTORY, 'name');
    const hasTables = Object.entries(FIRST_FORMAT).every(([table, names]) => names.every((name) => has(table, name)));
    if (hasHistory || hasTables) return { schema, hasHistory };
  }
  return undefined;
}
