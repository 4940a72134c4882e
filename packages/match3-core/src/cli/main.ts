#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { serveJobs } from './game-pool';
import { HELP } from './help';
import { simulateCommand } from './simulate-command';
import { tuneCommand } from './tune-command';

const commands = { check: checkCommand, simulate: simulateCommand, tune: tuneCommand };

await (isMainThread ? runProgram({ name: 'puzzle-match3', version, help: HELP, commands }) : serveJobs());
