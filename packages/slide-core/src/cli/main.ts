#!/usr/bin/env node
import { runCommand } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { generateCommand } from './generate-command';
import { HELP } from './help';
import { solveCommand } from './solve-command';

const COMMANDS = new Map<string, (args: string[]) => Promise<void> | void>([
  ['solve', solveCommand],
  ['generate', generateCommand],
  ['check', checkCommand],
]);

await runCommand('puzzle-slide', (args) => {
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version')) return console.log(version);
  const name = args.find((arg) => arg !== '--json');
  if (name === undefined) throw new Error('give a command: solve, generate or check (see --help)');
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`"${name}" is not a command: start with solve, generate or check (see --help)`);
  return command(args.toSpliced(args.indexOf(name), 1));
});
