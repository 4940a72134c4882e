#!/usr/bin/env node
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { HELP } from './help';
import { backupCommand, findCommand, listsCommand, removeCommand, showCommand } from './operator-commands';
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
    backup: backupCommand,
  },
});
