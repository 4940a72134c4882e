#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { runProgram } from '@puzzle/engine/cli';
import { version } from '../../package.json';
import { checkCommand } from './check-command';
import { generateCommand } from './generate-command';
import { HELP } from './help';
import { packCommand } from './pack-command';
import { solveCommand } from './solve-command';
import { serveJobs } from './thread-pool';

const commands = { solve: solveCommand, generate: generateCommand, pack: packCommand, check: checkCommand };

await (isMainThread ? runProgram({ name: 'puzzle-slide', version, help: HELP, commands }) : serveJobs());
