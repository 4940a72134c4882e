import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { installed } from './support/installed';
import { PUBLIC, ROOT, read, run } from './support/workspace';

const proseOf = (markdown: string) => markdown.replace(/^```[\s\S]*?^```$/gm, '');

/** The targets of a page's inline, reference and HTML links, apart from those on the web. */
const linksIn = (markdown: string) =>
  [...proseOf(markdown).matchAll(/(?:\]\(|^\[[^\]]+\]: +|<\w[^>]* (?:href|src)=")([^\s)"]+)/gm)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));

const anchorsIn = (markdown: string) =>
  (proseOf(markdown).match(/(?<=^#+ ).+/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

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

  test('its pages link only to files that it ships, and to headings that they have', () => {
    const pages = files.filter((file) => file.endsWith('.md'));
    expect(pages).toContain('README.md');
    const broken = pages.flatMap((page) =>
      linksIn(read(folder, page))
        .filter((link) => {
          const [path, anchor] = link.split('#');
          // Looked up in the list, since `../other-package` may well exist beside an installed package.
          const target = path ? join(dirname(page), path, '.') : page;
          if (!files.includes(target)) return true;
          return anchor && target.endsWith('.md') && !anchorsIn(read(folder, target)).includes(anchor);
        })
        .map((link) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  test('its pages send no reader to a page that it does not ship', () => {
    const missing = files
      .filter((file) => file.endsWith('.md'))
      .flatMap((page) =>
        (proseOf(read(folder, page)).match(/(?<=`)[\w./-]+\.md(?=`)/g) ?? [])
          .filter((path) => !files.includes(join(path)) && !files.includes(join(dirname(page), path)))
          .map((path) => `${page}: ${path}`),
      );
    expect(missing).toEqual([]);
  });

  test('passes publint', () => run(ROOT, ['publint', 'run', tarball, '--strict']));

  test('passes attw', () => {
    // A style sheet has no types to find.
    const styles = Object.keys(manifest.exports).filter((path) => path.endsWith('.css'));
    const skipped = styles.length ? ['--exclude-entrypoints', ...styles] : [];
    return run(ROOT, ['attw', tarball, '--profile', 'esm-only', '--no-definitely-typed', ...skipped]);
  });
});
