import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compile } from './support/consumer';
import { filesIn, onOneLine, promisedOutput, writeFiles } from './support/examples';
import { installed } from './support/installed';
import { ROOT, read, run } from './support/workspace';

const { project, folder, bin } = installed('leaderboard');

test('its example prints what it says', async () => {
  const files = filesIn(read(folder, 'README.md'));
  const printed = await run(writeFiles(join(project, 'example'), files), ['node', 'example.js']);
  expect(onOneLine(printed)).toBe(promisedOutput(files['example.js']));
});

test('a strict consumer compiles', () => {
  const consumer = `import { createServer, DEFAULT_LIMITS, type Page } from '@puzzle/leaderboard';
    const server = await createServer({ db: ':memory:', limits: DEFAULT_LIMITS });
    export const url: string = await server.listen(0);
    export const best = (page: Page): number | undefined => page.entries[0]?.score;
    // @ts-expect-error
    await createServer({ db: 7 });`;
  return compile(join(project, 'types'), { 'consumer.ts': consumer }, { types: ['node'] });
});

test('its command ranks a game of each core', async () => {
  const db = join(project, 'rankings.db');
  const server = spawn(bin, ['--port', '0', '--db', db], { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await ended;
  });
  const [url] = String(await Promise.race([once(server.stdout, 'data'), ended])).match(/http:\/\/[\d.:]+/);

  const scores = [];
  for (const sample of ['match3/every-mechanic', 'merge/city', 'slide/walled']) {
    const record = JSON.parse(read(ROOT, 'test', 'samples', `${sample}.record.json`));
    const body = JSON.stringify({ player: 'a'.repeat(32), name: 'Ada', record });
    scores.push((await (await fetch(`${url}/scores`, { method: 'POST', body })).json()).score);
  }
  expect(scores).toEqual([13275, 4120, 60]);
  expect(await run(project, [bin, 'find', 'Ada', '--db', db])).toContain(String(scores[0]));
});
