import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { built } from './support/folders';

test("the README's example prints what it says", () => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  for (const [, code, name] of readme.matchAll(/```js\n(\/\/ (\S+)\n.*?)```/gs)) writeFileSync(join(built, name), code);
  const promised = [...readme.matchAll(/console\.log\(.*; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
  expect(execFileSync(process.execPath, ['example.js'], { cwd: built, encoding: 'utf8' })).toBe(promised);
  expect(promised).not.toBe('');
});
