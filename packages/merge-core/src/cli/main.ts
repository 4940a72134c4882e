#!/usr/bin/env node
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { HELP } from './help';
import { simulateCommand } from './simulate-command';
import { tuneCommand } from './tune-command';

const commands = { check: checkCommand, simulate: simulateCommand, tune: tuneCommand };

await runProgram({ name: 'puzzle-merge', version, help: HELP, commands });
