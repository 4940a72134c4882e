import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { wholeNumber } from '@puzzle/engine/cli';
import { ID } from '../ids';
import { defaultDatabase } from '../options';
import type { Database } from '../store/database';
import { nameOf, openDatabase } from '../store/open-database';
import { causeOf } from '../store/outages';
import { removePlayer } from '../store/players';
import { entriesNamed, longestLists, topOf } from '../store/reports';
import { copySqlite } from '../store/sqlite';
import { printTable } from './print-table';

const COMMON = { db: { type: 'string' }, json: { type: 'boolean', default: false } } as const;
const REPORT = { ...COMMON, limit: { type: 'string', default: '50' } } as const;

/** A search reads every name, which takes longer than any request may. */
const TIMEOUT_MS = 60_000;

/** Only the server makes a database, so a mistyped path is an error here and not an empty ranking. */
function existing(location = defaultDatabase()): string {
  if (location.includes('://') || existsSync(location)) return location;
  throw new Error(`there is no database at ${location}: name one with --db`);
}

async function withDatabase<T>(flag: string | undefined, work: (database: Database) => Promise<T>): Promise<T> {
  const location = existing(flag);
  const database = openDatabase(location, TIMEOUT_MS);
  try {
    await database.migrate().catch((error: unknown) => {
      throw new Error(`cannot open ${nameOf(location)}: ${causeOf(error)}`);
    });
    return await work(database);
  } finally {
    await database.close();
  }
}

function only(name: string, positionals: readonly string[]): string {
  if (positionals.length === 1 && positionals[0]) return positionals[0];
  throw new Error(`give one ${name} (see --help)`);
}

function idOf(name: string, text: string): string {
  if (ID.test(text)) return text.toLowerCase();
  throw new Error(`${name} must be an id of 32 hex digits, as "find" prints, not "${text}"`);
}

const limitOf = (flag: string): number => wholeNumber('--limit', flag, 1, 100_000);

export async function listsCommand(args: string[]): Promise<void> {
  const { db, json, limit } = parseArgs({ args, options: REPORT }).values;
  const lists = await withDatabase(db, ({ read }) => read((tables) => longestLists(tables, limitOf(limit))));
  printTable(lists, json, 'No lists');
}

export async function showCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: REPORT, allowPositionals: true });
  const list = idOf('LIST', only('LIST', positionals));
  const top = await withDatabase(values.db, ({ read }) => read((tables) => topOf(tables, list, limitOf(values.limit))));
  printTable(top, values.json, 'No entries');
}

export async function findCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: REPORT, allowPositionals: true });
  const [text, limit] = [only('TEXT', positionals), limitOf(values.limit)];
  const entries = await withDatabase(values.db, ({ read }) => read((tables) => entriesNamed(tables, text, limit)));
  printTable(entries, values.json, 'No name has that text');
}

export async function removeCommand(args: string[]): Promise<void> {
  const options = { ...COMMON, list: { type: 'string' }, all: { type: 'boolean', default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const player = idOf('PLAYER', only('PLAYER', positionals));
  if (values.all === (values.list !== undefined)) throw new Error('give either --list LIST or --all');
  const list = values.list === undefined ? undefined : idOf('--list', values.list);
  const removed = await withDatabase(values.db, (database) => removePlayer(database, player, list));
  if (!removed) throw new Error(`player ${player} has no entry${list ? ` in list ${list}` : ''}`);
  console.log(values.json ? JSON.stringify({ removed }) : `Removed ${removed} ${removed === 1 ? 'entry' : 'entries'}`);
}

export function backupCommand(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: COMMON, allowPositionals: true });
  const [file, location] = [only('FILE', positionals), existing(values.db)];
  if (location.includes('://')) throw new Error('backup is for SQLite: copy PostgreSQL with pg_dump');
  if (existsSync(file)) throw new Error(`${file} already exists`);
  copySqlite(location, file);
  console.log(values.json ? JSON.stringify({ file }) : `Copied ${location} to ${file}`);
}
