#!/usr/bin/env node
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { HELP } from './help';
import { simulateCommand } from './simulate-command';

await runProgram({
  name: 'puzzle-match3',
  version,
  help: HELP,
  commands: { check: checkCommand, simulate: simulateCommand },
});
