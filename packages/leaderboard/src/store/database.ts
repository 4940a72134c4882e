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
