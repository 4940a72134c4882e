import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { defaultDatabase } from '../options';
import { backUp, restore } from '../store/backups';
import { causeOf } from '../store/errors';
import { COMMON_FLAGS, only } from './arguments';
import { countedEntries, countedLists } from './counted';
import { existing } from './with-database';

export async function backupCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: COMMON_FLAGS, allowPositionals: true });
  const [file, location] = [only('FILE', positionals), existing(values.db)];
  if (location.includes('://')) throw new Error('backup is for SQLite: copy PostgreSQL with pg_dump');
  const contents = await backUp(location, file).catch((error: unknown) => {
    throw new Error(`cannot back up ${location}: ${causeOf(error)}`);
  });
  console.log(values.json ? JSON.stringify({ file, ...contents }) : `Copied ${location} to ${file}`);
}

export async function restoreCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: COMMON_FLAGS, allowPositionals: true });
  const [file, location] = [only('FILE', positionals), values.db ?? defaultDatabase()];
  if (location.includes('://')) throw new Error('restore is for SQLite: restore PostgreSQL with pg_restore');
  if (!location.trim() || location === ':memory:') throw new Error('--db must name a file');
  if (!existsSync(file)) throw new Error(`there is no backup at ${file}`);
  const restored = await restore(file, location).catch((error: unknown) => {
    throw new Error(`cannot restore ${file}: ${causeOf(error)}`);
  });
  if (values.json) return console.log(JSON.stringify({ db: location, ...restored }));
  console.log(`Restored ${countedLists(restored.lists)} with ${countedEntries(restored.entries)} to ${location}`);
  if (restored.replaced) console.log(`What was there is now ${restored.replaced}`);
}
