import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCoreExample } from './support/consumer';
import { installed } from './support/installed';
import { CORES, run } from './support/workspace';

function commandOf(name: string) {
  const { project, bin } = installed(name);
  return (args: string[], input?: string) => run(project, [bin, ...args], input);
}

test.each(CORES)('the example of %s compiles with no DOM or Node types, and prints what it says', (name) =>
  checkCoreExample(installed(name).project, name),
);

test('puzzle-slide solves a board, checks its own, and refuses a bad one', async () => {
  const slide = commandOf('slide-core');
  expect(await slide(['solve', '..B.AAB.........'])).toBe('2 moves: B+2 A+2\n');
  expect(await slide(['check', '-'], await slide(['generate', '--count', '2']))).toBe('2 boards checked, no faults\n');
  await expect(slide(['check', '-'], '3 ..B.AAB.........')).rejects.toThrow('puzzle-slide: ');
});

test('puzzle-match3 checks and simulates the pack that it ships', async () => {
  const match3 = commandOf('match3-core');
  const pack = join(installed('match3-core').folder, 'examples', 'sampler.json');
  expect(await match3(['check', pack])).toBe('10 levels checked, no errors\n');
  const levels = JSON.parse(
    await match3(['simulate', pack, '--level', '1', '--bot', 'greedy', '--deals', '5', '--json']),
  );
  expect(levels).toMatchObject([{ results: [{ bot: 'greedy', deals: 5 }] }]);
});

test('puzzle-merge simulates a config from standard input', async () => {
  const report = await commandOf('merge-core')(
    ['simulate', '-', '--bot', 'greedy', '--runs', '3', '--json'],
    '{"size":3}',
  );
  expect(JSON.parse(report)).toMatchObject([{ bot: 'greedy', runs: 3, capped: 0 }]);
});
