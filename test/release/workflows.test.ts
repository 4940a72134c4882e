import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from './sandbox';

const read = (file: string) => readFileSync(join(checkout, '.github', file), 'utf8');
const everything = readdirSync(join(checkout, '.github'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.yml'))
  .map(read)
  .join('\n');

test('each action is pinned to one exact version', () => {
  const actions = [...new Set(everything.match(/(?<=uses: )[^.\s]\S*/g))];
  expect(actions.length).toBeGreaterThan(0);
  for (const action of actions) expect(action).toMatch(/@(v\d+\.\d+\.\d+|[0-9a-f]{40})$/);
  expect(new Set(actions.map((action) => action.split('@')[0])).size).toBe(actions.length);
});

test('the job that publishes can prove who it is, and no workflow holds an npm token', () => {
  const jobs = read('workflows/release.yml').split(/^ {2}[\w-]+:$/m);
  expect(jobs.find((job) => job.includes('release:publish'))).toMatch(/^ +id-token: write$/m);
  expect(everything).not.toMatch(/NPM_TOKEN|NODE_AUTH_TOKEN|registry-url/);
});
