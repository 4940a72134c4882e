#!/usr/bin/env node
import { runCommand } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { HELP } from './help';
import { simulateCommand } from './simulate-command';

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ['check', checkCommand],
  ['simulate', simulateCommand],
]);

await runCommand('puzzle-match3', (args) => {
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version')) return console.log(version);
  const name = args.find((arg) => arg !== '--json');
  if (name === undefined) throw new Error('give a command: check or simulate (see --help)');
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`"${name}" is not a command: start with check or simulate (see --help)`);
  return command(args.toSpliced(args.indexOf(name), 1));
});
