import type { Database, DatabaseHooks } from './database';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** Never the whole of a URL, which may hold a password. */
export const nameOf = (location: string): string => (isPostgres(location) ? 'the PostgreSQL database' : location);

export function openDatabase(location: string, timeoutMs: number, hooks?: DatabaseHooks): Database {
  if (isPostgres(location)) return openPostgres(location, timeoutMs);
  if (!location.trim() || location.includes('://')) {
    throw new Error('the database must be an SQLite file or a postgres:// URL');
  }
  return openSqlite(location, timeoutMs, hooks);
}
