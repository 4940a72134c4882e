#!/usr/bin/env node
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { HELP } from './help';
import { simulateCommand } from './simulate-command';

await runProgram({ name: 'puzzle-merge', version, help: HELP, commands: { simulate: simulateCommand } });
