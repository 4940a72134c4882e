import { parseArgs } from 'node:util';
import { wholeNumber } from '@puzzle/engine/cli';
import { bannedPlayers } from '../store/bans';
import { entriesNamed, longestLists, topOf } from '../store/reports';
import { ALLOW_FLAGS, allowListIn, COMMON_FLAGS, listIdIn, only } from './arguments';
import { printTable } from './print-table';
import { reading } from './with-database';

const REPORT = { ...COMMON_FLAGS, limit: { type: 'string', default: '50' } } as const;

const limitOf = (flag: string): number => wholeNumber('--limit', flag, 1, 100_000);

export async function listsCommand(args: string[]): Promise<void> {
  const { db, json, limit, allow, rules } = parseArgs({ args, options: { ...REPORT, ...ALLOW_FLAGS } }).values;
  const most = limitOf(limit);
  const lists = await reading(db, ({ read }) => read((tables) => longestLists(tables, most)));
  const allowList = allow === undefined ? undefined : await allowListIn(allow, rules);
  const named = allowList && lists.map((list) => ({ ...list, name: allowList.nameOf(list.id, list) ?? null }));
  printTable(named ?? lists, json, 'No lists');
}

export async function showCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: REPORT, allowPositionals: true });
  const [list, limit] = [listIdIn('LIST', only('LIST', positionals)), limitOf(values.limit)];
  const top = await reading(values.db, ({ read }) => read((tables) => topOf(tables, list, limit)));
  printTable(top, values.json, 'No entries');
}

export async function findCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: REPORT, allowPositionals: true });
  const [text, limit] = [only('TEXT', positionals), limitOf(values.limit)];
  const entries = await reading(values.db, ({ read }) => read((tables) => entriesNamed(tables, text, limit)));
  printTable(entries, values.json, 'No name has that text');
}

export async function bansCommand(args: string[]): Promise<void> {
  const { db, json } = parseArgs({ args, options: COMMON_FLAGS }).values;
  // The first format has no bans.
  const players = await reading(db, async ({ read }, format) => (format === 'current' ? read(bannedPlayers) : []));
  printTable(players, json, 'Nobody is banned');
}
