import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCoreExample, compile } from './support/consumer';
import { codeBlocks } from './support/examples';
import { installed } from './support/installed';
import { CORES, read, run } from './support/workspace';

function commandOf(name: string) {
  const { project, bin } = installed(name);
  return (args: string[], input?: string) => run(project, [bin, ...args], input);
}

test.each(CORES)('the example of %s compiles with no DOM or Node types, and prints what it says', (name) =>
  checkCoreExample(installed(name).project, name),
);

const BOARDS = { 'match3-core': undefined, 'merge-core': '1 ./. .', 'slide-core': '..B./AAB./..../....' };

test.each(CORES)('the browser build of %s plays with no other file, and has the licence of zod', async (name) => {
  const { project, folder } = installed(name);
  const code = read(folder, 'dist', 'browser.js');
  expect(code).toContain(read(project, 'node_modules', 'zod', 'LICENSE'));
  // A module at a data: URL can import no package and no file.
  const script = `import * as usual from '@puzzle/${name}';
    const alone = await import('data:text/javascript;base64,${Buffer.from(code).toString('base64')}');
    function play({ apply, create, legalMoves, serialize, unwrap }) {
      const state = unwrap(create(${JSON.stringify({ board: BOARDS[name] })}, 7));
      return serialize(unwrap(apply(state, legalMoves(state)[0])).state);
    }
    console.log(JSON.stringify([play(alone), play(usual)]));`;
  const [alone, usual] = JSON.parse(await run(project, ['node', '--input-type=module'], script));
  expect(alone).toBe(usual);
});

test.each(['merge-core', 'slide-core'])('%s takes a list of rows, and the board of a Config is still text', (name) =>
  compile(join(installed(name).project, 'boards'), {
    'boards.ts': `import { type Config, configKey, create, rules } from '@puzzle/${name}/browser';
      const rows = { board: ['..', '..'] } as const;
      create(rows);
      configKey(rows);
      rules.create(rows);
      export const textOf = (config: Config): string | undefined => config.board;`,
  }),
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

test('the plug-in of match3-core’s guide compiles, keeps the contract, and loads into the command', async () => {
  const { project, folder } = installed('match3-core');
  const [{ code }] = codeBlocks(read(folder, 'docs', 'plug-ins.md'));
  const plugIn = join(project, 'plug-in');
  await compile(plugIn, { 'egg.ts': code, 'console.d.ts': 'declare const console: { log(value: unknown): void };' });
  const board = '. . . . ./. G . . ./. . . . ./. . . . ./. . . . .';
  const config = { mechanics: ['egg'], moves: 9, goals: [{ type: 'egg' }], board };
  const pack = JSON.stringify({ name: 'Eggs', levels: [{ id: 'egg', name: 'Egg', config }] });
  const match3 = commandOf('match3-core');
  expect(await match3(['check', '-', '--rules', join(plugIn, 'egg.js')], pack)).toMatch(/^true\n1 level checked/);
  await expect(match3(['check', '-'], pack)).rejects.toThrow('"egg"');
});

test('puzzle-merge simulates a config from standard input', async () => {
  const report = await commandOf('merge-core')(
    ['simulate', '-', '--bot', 'greedy', '--runs', '3', '--json'],
    '{"size":3}',
  );
  expect(JSON.parse(report)).toMatchObject([{ bot: 'greedy', runs: 3, capped: 0 }]);
});
