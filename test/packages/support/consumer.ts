import { join } from 'node:path';
import { expect } from 'vitest';
import { codeBlocks, onOneLine, promisedOutput, writeFiles } from './examples';
import { read, run } from './workspace';

/** As strict as a user may be. With no DOM or Node types, unless they are asked for. */
const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  module: 'nodenext',
  target: 'ES2022',
  lib: ['ES2022'],
  types: [],
};

/** Compiles `files` in a new folder of a project. Throws the compiler's errors. */
export async function compile(folder: string, files: Record<string, string>, options = {}) {
  writeFiles(folder, { ...files, 'tsconfig.json': JSON.stringify({ compilerOptions: { ...STRICT, ...options } }) });
  await run(folder, ['tsc']);
}

/** Compiles and runs the first example in an installed core's README, which must print what it says. */
export async function checkCoreExample(project: string, name: string) {
  const readme = read(project, 'node_modules', '@puzzle', name, 'README.md');
  const { code } = codeBlocks(readme).find(({ language }) => language === 'ts');
  const folder = join(project, 'example');
  await compile(folder, {
    'example.ts': code,
    'console.d.ts': 'declare const console: { log(...values: unknown[]): void };',
    // Types that had decayed to `any` would let every example through.
    'misuse.ts': `import { create } from '@puzzle/${name}';
      // @ts-expect-error
      create({ board: 7 });
      // @ts-expect-error
      create({ board: '' }).value;`,
  });
  expect(promisedOutput(code)).not.toBe('');
  expect(onOneLine(await run(folder, ['node', 'example.js']))).toBe(promisedOutput(code));
}

/** Compiles the core from the installed kit's guide with no DOM, and has it play in Node. */
export async function checkGuideCore(project: string) {
  const guide = read(project, 'node_modules', '@puzzle', 'three-kit', 'GUIDE.md');
  const folder = join(project, 'core');
  await compile(folder, { 'core.ts': codeBlocks(guide).find(({ language }) => language === 'ts').code });
  const script = `import { rules } from './core.js';
    const record = { rules: 'lanterns', version: 1, config: { taps: 1 }, seed: 7 };
    const ends = rules.legalMoves(rules.create(record.config, 7).value).map((move) => rules.replay({ ...record, moves: [move] }));
    console.log(ends.length, ends.filter((end) => end.value.status === 'won').length);`;
  expect(await run(folder, ['node', '--input-type=module'], script)).toBe('25 1\n');
}
