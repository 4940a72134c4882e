#!/usr/bin/env node
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { backupCommand, restoreCommand } from './backup-commands';
import { HELP } from './help';
import { pruneCommand } from './prune-command';
import { banCommand, removeCommand, removeListCommand, unbanCommand } from './removal-commands';
import { bansCommand, findCommand, listsCommand, showCommand } from './report-commands';
import { serveCommand } from './serve-command';

// Flags with no command before them are the server's.
const firstWord = process.argv.slice(2).find((arg) => arg !== '--json');
if (firstWord === undefined || firstWord.startsWith('-')) process.argv.splice(2, 0, 'serve');

await runProgram({
  name: 'puzzle-leaderboard',
  version,
  help: HELP,
  commands: {
    serve: serveCommand,
    lists: listsCommand,
    show: showCommand,
    find: findCommand,
    remove: removeCommand,
    'remove-list': removeListCommand,
    ban: banCommand,
    unban: unbanCommand,
    bans: bansCommand,
    prune: pruneCommand,
    backup: backupCommand,
    restore: restoreCommand,
  },
});
