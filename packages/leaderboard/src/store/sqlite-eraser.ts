// `secure_delete` zeroes a deleted row, but older copies of it stay in the write-ahead log,
// and about one name in several thousand has a copy in the spare room of a page that it was once moved from.
import type Sqlite from 'libsql';

/** Rewriting the names holds up the server, so it may take one part in this many of its time. */
const TIME_SHARE = 1000;
const RETRY_MS = 1000;

const REWRITE_NAMES = `begin immediate;
  create temp table kept_players as select * from players;
  delete from players;
  insert into players select * from kept_players;
  drop table kept_players;
  commit`;

function rewriteNames(native: Sqlite.Database): void {
  // Another program's rows may refer to these, and must not be deleted with them.
  native.exec('pragma foreign_keys = off');
  try {
    native.exec(REWRITE_NAMES);
  } finally {
    if (native.inTransaction) native.exec('rollback');
    native.exec('pragma foreign_keys = on');
  }
}

/** Gives false if another process is still reading the log. */
export function emptyLog(native: Sqlite.Database): boolean {
  const [{ busy }] = native.prepare('pragma wal_checkpoint(truncate)').all() as { busy: number }[];
  return !busy;
}

/** Clears those copies after a deletion. `inTurn` runs a task between transactions. */
export class Eraser {
  #isRewriteOwed = false;
  #rewriteAfter = 0;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly native: Sqlite.Database,
    private readonly inTurn: (task: () => Promise<void>) => Promise<void>,
  ) {}

  erase(): Promise<void> {
    this.#isRewriteOwed = true;
    return this.#attempt();
  }

  /** Does the rewrite that is owed, if any, before the file is closed. */
  finish(): void {
    clearTimeout(this.#timer);
    if (this.#isRewriteOwed) this.#rewrite();
  }

  #rewrite(): void {
    const start = performance.now();
    try {
      rewriteNames(this.native);
      this.#isRewriteOwed = false;
    } finally {
      this.#rewriteAfter = start + TIME_SHARE * (performance.now() - start);
    }
  }

  #attempt(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.native.open) return;
      let isLogEmpty = false;
      try {
        if (this.#isRewriteOwed && performance.now() >= this.#rewriteAfter) this.#rewrite();
        isLogEmpty = emptyLog(this.native);
      } catch {
        // The file is locked or the disk is full, which the next write reports.
      }
      clearTimeout(this.#timer);
      if (isLogEmpty && !this.#isRewriteOwed) return;
      const delay = isLogEmpty ? this.#rewriteAfter - performance.now() : RETRY_MS;
      this.#timer = setTimeout(() => this.#attempt(), Math.max(RETRY_MS, delay)).unref();
    });
  }
}
