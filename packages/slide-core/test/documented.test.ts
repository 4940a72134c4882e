import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readingOf, solutionOf } from './read';

const page = readFileSync(new URL('../docs/notations.md', import.meta.url), 'utf8');
const examples = page.split(/^## /m).flatMap((section) => {
  const notation = /The notation is `([\w-]+)`/.exec(section)?.[1];
  return [...section.matchAll(/^```text\n(.*?)^```/gms)].map(([, text]) => ({ notation, text }));
});

it('has an example of every notation but board text', () => {
  expect(new Set(examples.map(({ notation }) => notation)).size).toBe(7);
});

it.each(examples)('reads the example of $notation as that, and solves it in two moves', ({ notation, text }) => {
  expect(readingOf(text).notation).toBe(notation);
  expect(solutionOf(text).split(' ')).toHaveLength(2);
});
