import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import type { Pool } from 'pg';

/** Sends `setUp()` in the message that begins each transaction, which saves a round trip. */
export function dialectOf(pool: Pool, setUp: () => string): Dialect {
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
      const { isolationLevel = 'read committed' } = settings;
      await connection.executeQuery(CompiledQuery.raw(`begin isolation level ${isolationLevel}; ${setUp()}`));
    }
  }
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
}
