import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Client } from 'pg';
import { afterAll, describe, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/open-database';
import { scratch } from './folders';

const postgresUrl = process.env.DATABASE_URL;
const made: string[] = [];

/** Runs SQL as another program would. One `select` gives its rows. */
export async function query(db: string, text: string) {
  if (db.includes('://')) {
    const client = new Client(db);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const file = new Sqlite(db);
  try {
    return text.startsWith('select') ? file.prepare(text).all() : file.exec(text);
  } finally {
    file.close();
  }
}

const administer = (statement: string) => query(postgresUrl, statement);

/** The store with no server around it, until the test ends. */
export function open(db: string, timeoutMs = 50_000) {
  const database = openDatabase(db, timeoutMs);
  onTestFinished(() => database.close());
  return database;
}

export const newSqlite = async () => join(scratch, `${randomUUID()}.db`);

export async function newPostgres(options = '') {
  const name = `leaderboard_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} ${options}`);
  made.push(name);
  return Object.assign(new URL(postgresUrl), { pathname: name }).href;
}

/** Fills an empty database with what the first release stored. */
export async function withFirstRelease(db: string, sample = 'rankings-0001') {
  const file = (extension: string) => new URL(`../samples/${sample}.${extension}`, import.meta.url);
  if (db.includes('://')) await query(db, readFileSync(file('sql'), 'utf8'));
  else copyFileSync(file('sqlite'), db);
  return db;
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
