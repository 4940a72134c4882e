import { parseArgs } from 'node:util';
import { ban, unban } from '../store/bans';
import { removePlayer } from '../store/players';
import { removeList } from '../store/remove-list';
import { COMMON_FLAGS, listIdIn, only, playerIn } from './arguments';
import { countedEntries } from './counted';
import { changing } from './with-database';

function printRemoved(removed: number, json: boolean): void {
  console.log(json ? JSON.stringify({ removed }) : `Removed ${countedEntries(removed)}`);
}

export async function removeCommand(args: string[]): Promise<void> {
  const options = { ...COMMON_FLAGS, list: { type: 'string' }, all: { type: 'boolean', default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const findPlayer = playerIn(positionals);
  if (values.all === (values.list !== undefined)) throw new Error('give either --list LIST or --all');
  const list = values.list === undefined ? undefined : listIdIn('--list', values.list);
  await changing(values.db, async (database) => {
    const player = await findPlayer(database);
    const removed = await removePlayer(database, player, list);
    if (!removed) throw new Error(`player ${player} has no entry${list ? ` in list ${list}` : ''}`);
    printRemoved(removed, values.json);
  });
}

export async function removeListCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: COMMON_FLAGS, allowPositionals: true });
  const list = listIdIn('LIST', only('LIST', positionals));
  await changing(values.db, async (database) => {
    const removed = await removeList(database, list);
    if (!removed) throw new Error(`there is no list ${list}`);
    printRemoved(removed, values.json);
  });
}

export async function banCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: COMMON_FLAGS, allowPositionals: true });
  const findPlayer = playerIn(positionals);
  await changing(values.db, async (database) => {
    const player = await findPlayer(database);
    const removed = await ban(database, player);
    console.log(
      values.json ? JSON.stringify({ player, removed }) : `Banned ${player}, and removed ${countedEntries(removed)}`,
    );
  });
}

export async function unbanCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: COMMON_FLAGS, allowPositionals: true });
  const findPlayer = playerIn(positionals);
  await changing(values.db, async (database) => {
    const player = await findPlayer(database);
    if (!(await database.write((tables) => unban(tables, player)))) throw new Error(`player ${player} is not banned`);
    console.log(values.json ? JSON.stringify({ player }) : `Lifted the ban on ${player}`);
  });
}
