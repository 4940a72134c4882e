import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itRefusesAlike, useProgram } from '@puzzle/engine/program';
import { expect, it } from 'vitest';
import { simulate, tune, unwrap } from '../src/index';

const program = useProgram(new URL('../src/cli/main.ts', import.meta.url));
const { folder, run } = program;

itRefusesAlike(program, 'simulate', '--runs');

it('reports on each bot', () => {
  const { status, stdout } = run(['simulate', '-', '--runs', '2'], '{"size":3}');
  expect(status).toBe(0);
  expect(stdout.match(/^\w+, 2 runs$/gm)).toEqual(['random, 2 runs', 'greedy, 2 runs', 'lookahead, 2 runs']);
  expect(stdout).toMatch(/placements +min \d+.*\n +score +min \d+.*\n +tiers reached +1: 100%/);
});

it('gives the library’s figures for a file saved on Windows', () => {
  writeFileSync(join(folder, 'small.json'), '\ufeff{\r\n  "size": 4\r\n}\r\n');
  const { stdout } = run(['simulate', 'small.json', '--bot', 'random', '--runs', '5', '--seed', '7', '--json']);
  expect(JSON.parse(stdout)).toEqual([unwrap(simulate({ size: 4 }, { bot: 'random', runs: 5, seed: 7 }))]);
});

const config = { size: 4, moves: 2, jokerPrices: [], goals: [{ type: 'build', tier: 3, count: 3 }] };
const pack = JSON.stringify({ name: 'Isles', levels: [{ id: 'a', name: 'First', config }] }, null, '\t');

it('checks a pack, tunes it in place, and then passes it', () => {
  const file = join(folder, 'isles.json');
  writeFileSync(file, pack);
  expect(run(['check', 'isles.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('goals[0] asks for'),
  });
  expect(run(['tune', 'isles.json', '--win-rate', '70%', '--runs', '20']).status).toBe(0);
  const { moves, stars } = unwrap(tune(config, { winRate: 0.7, runs: 20 }));
  expect(JSON.parse(readFileSync(file, 'utf8')).levels[0]).toMatchObject({ stars, config: { ...config, moves } });
  expect(run(['check', 'isles.json']).stdout).toBe('1 level checked, no errors\n');
});

it('plays a pack with a bot from a file', () => {
  writeFileSync(
    join(folder, 'bot.mjs'),
    "export default (state) => ({ type: 'place', row: 0, col: state.placements });",
  );
  const { stdout } = run(['simulate', '-', '--bot', 'bot.mjs', '--runs', '2', '--json'], pack);
  expect(JSON.parse(stdout)).toMatchObject([{ id: 'a', results: [{ bot: 'bot.mjs', winRate: { rate: 0 } }] }]);
});

it.each([
  [['-'], '{"size":4,}', 'standard input: config is not valid JSON at line 1, column 11'],
  [['-'], '{"sise":4}', 'sise'],
  [['missing.json'], '', 'missing.json'],
  [['--bot', 'clever'], '', '--bot'],
  [['--runs', '0'], '', '--runs'],
])('rejects %j %s in one line', (args, input, cause) => {
  const { status, stdout, stderr } = run(['simulate', ...args], input);
  expect([status > 0, stdout, stderr.trim().split('\n')]).toEqual([true, '', [expect.stringContaining(cause)]]);
});
