import type { Tables } from './tables';

export type Work<T> = (tables: Tables) => Promise<T>;

/** Whether a database holds a leaderboard, and whether that has had every migration. */
export type Format = 'none' | 'older' | 'current';

export interface DatabaseHooks {
  /** `console.error` by default. */
  readonly log?: (line: string) => void;
  /** Whether more writes are about to come, which may then share a commit. */
  readonly isMoreComing?: () => boolean;
}

export interface Database {
  /** Changes nothing, and throws for a newer release's format. Lists can then be read in an older format too. */
  inspect(): Promise<Format>;
  /** Brings the tables up to date, which every write needs. Several processes may do so at once. */
  migrate(): Promise<void>;
  /** Runs `work` on one snapshot. */
  read<T>(work: Work<T>): Promise<T>;
  /** Runs `work` within one transaction, which is on disk once this resolves. */
  write<T>(work: Work<T>): Promise<T>;
  /** Clears deleted names from the files, where the database lets a client do that. What fails is tried again later. */
  eraseDeleted(): Promise<void>;
  close(): Promise<void>;
}
