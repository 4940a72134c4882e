import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { installed } from './support/installed';
import { PUBLIC, ROOT, read, run } from './support/workspace';

describe.each(PUBLIC)('%s', (name) => {
  const { tarball, folder, manifest } = installed(name);
  const files = readdirSync(folder, { recursive: true }).filter((file) => !file.startsWith('node_modules'));

  test('has its metadata and its licence', () => {
    expect(manifest).toMatchObject({
      description: expect.any(String),
      keywords: expect.arrayContaining(['puzzle']),
      license: 'MIT',
      type: 'module',
      engines: JSON.parse(read(ROOT, 'package.json')).engines,
      exports: { './package.json': './package.json' },
      publishConfig: { access: 'public' },
    });
    expect(read(folder, 'LICENSE')).toBe(read(ROOT, 'LICENSE'));
  });

  test('does not import the private engine', () => {
    const built = files.filter((file) => /\.[jt]s$/.test(file));
    expect(built.filter((file) => /['"]@puzzle\/engine/.test(read(folder, file)))).toEqual([]);
  });

  test('ships every file that its pages link to', () => {
    const targets = files
      .filter((file) => file.endsWith('.md'))
      .flatMap((page) =>
        [...read(folder, page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
      );
    expect(targets.filter((target) => !existsSync(join(folder, target)))).toEqual([]);
  });

  test('passes publint', () => run(ROOT, ['publint', 'run', tarball, '--strict']));

  test('passes attw', () => {
    // A style sheet has no types to find.
    const styles = Object.keys(manifest.exports).filter((path) => path.endsWith('.css'));
    const skipped = styles.length ? ['--exclude-entrypoints', ...styles] : [];
    return run(ROOT, ['attw', tarball, '--profile', 'esm-only', '--no-definitely-typed', ...skipped]);
  });
});
