#!/usr/bin/env node
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { generateCommand } from './generate-command';
import { HELP } from './help';
import { solveCommand } from './solve-command';

await runProgram({
  name: 'puzzle-slide',
  version,
  help: HELP,
  commands: { solve: solveCommand, generate: generateCommand, check: checkCommand },
});
