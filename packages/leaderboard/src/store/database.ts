import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import type { Tables } from './tables';

export type Work<T> = (tables: Tables) => Promise<T>;

export interface Database {
  /** Brings the tables up to date. Several processes may do so at once. */
  migrate(): Promise<void>;
  /** Runs `work` on one snapshot. */
  read<T>(work: Work<T>): Promise<T>;
  /** Runs `work` within one transaction, which is on disk once this resolves. */
  write<T>(work: Work<T>): Promise<T>;
  close(): Promise<void>;
}

const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** Never the whole of a URL, which may hold a password. */
export const nameOf = (location: string): string => (isPostgres(location) ? 'the PostgreSQL database' : location);

export function openDatabase(location: string, timeoutMs: number): Database {
  if (isPostgres(location)) return openPostgres(location, timeoutMs);
  if (!location.trim() || location.includes('://')) {
    throw new Error('the database must be an SQLite file or a postgres:// URL');
  }
  return openSqlite(location, timeoutMs);
}
