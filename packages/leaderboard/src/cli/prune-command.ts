import { parseArgs } from 'node:util';
import { clearProgress, optionalNumber, showProgress } from '@puzzle/engine/cli';
import { lastDayEnded } from '../allow-list/dates';
import { removeList } from '../store/remove-list';
import { longestLists } from '../store/reports';
import { ALLOW_FLAGS, allowListIn, COMMON_FLAGS } from './arguments';
import { countedEntries, countedLists } from './counted';
import { printTable } from './print-table';
import { changing, reading } from './with-database';

const OPTIONS = {
  ...COMMON_FLAGS,
  ...ALLOW_FLAGS,
  'older-than': { type: 'string' },
  unlisted: { type: 'boolean', default: false },
  'dry-run': { type: 'boolean', default: false },
} as const;

export async function pruneCommand(args: string[]): Promise<void> {
  const flags = parseArgs({ args, options: OPTIONS }).values;
  const days = optionalNumber('--older-than', flags['older-than'], 0, 36_500);
  if (flags.allow === undefined) throw new Error('give --allow FILE, which says what the dailies and other lists are');
  if (days === undefined && !flags.unlisted) throw new Error('give --older-than DAYS, --unlisted or both');
  const lastOldDay = days === undefined ? -Infinity : lastDayEnded(Date.now()) - days;
  const allowList = await allowListIn(flags.allow, flags.rules);
  const lists = await reading(flags.db, ({ read }) => read((tables) => longestLists(tables)));

  const chosen = lists.flatMap((list, index) => {
    showProgress(`Checked ${index} of ${countedLists(lists.length)}`);
    const daily = allowList.dailyOf(list.id);
    const goes = daily ? daily.day <= lastOldDay : flags.unlisted && allowList.nameOf(list.id, list) === undefined;
    return goes ? { ...list, name: daily?.name ?? null } : [];
  });
  clearProgress();
  if (flags['dry-run']) return printTable(chosen, flags.json, 'Nothing to prune');

  await changing(flags.db, async (database) => {
    let entries = 0;
    for (const [index, { id }] of chosen.entries()) {
      showProgress(`Removed ${index} of ${countedLists(chosen.length)}`);
      entries += await removeList(database, id);
    }
    clearProgress();
    const summary = `Removed ${countedLists(chosen.length)} with ${countedEntries(entries)}`;
    console.log(flags.json ? JSON.stringify({ lists: chosen.length, entries }) : summary);
  });
}
