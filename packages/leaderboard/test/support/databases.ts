import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Client } from 'pg';
import { afterAll, describe } from 'vitest';
import { scratch } from './folders';

const postgresUrl = process.env.DATABASE_URL;
const made: string[] = [];

async function administer(statement: string) {
  const client = new Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export const newSqlite = async () => join(scratch, `${randomUUID()}.db`);

export async function newPostgres(options = '') {
  const name = `leaderboard_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} ${options}`);
  made.push(name);
  return Object.assign(new URL(postgresUrl), { pathname: name }).href;
}

// Together, since each drop waits for a checkpoint.
afterAll(() => Promise.all(made.map((name) => administer(`drop database ${name} with (force)`))), 60_000);

export function onPostgres(suite: (newDatabase: typeof newPostgres) => void) {
  if (postgresUrl) return describe('on PostgreSQL', () => suite(newPostgres));
  process.stderr.write('Skipped the PostgreSQL tests: DATABASE_URL is not set.\n');
  return describe.skip('on PostgreSQL (skipped: DATABASE_URL is not set)', () => suite(newPostgres));
}

/** Declares the same tests for each database. `newDatabase` gives the location of an empty one. */
export function onBoth(suite: (newDatabase: () => Promise<string>) => void) {
  describe('on SQLite', () => suite(newSqlite));
  onPostgres(suite);
}
