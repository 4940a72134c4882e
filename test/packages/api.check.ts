// A failure here is a change to a public API. If it is meant, add a changeset, build, and run
// `pnpm run test:packages api --update`.
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { declarationsOf } from './support/declarations';
import { installed } from './support/installed';
import { PUBLIC, read, run } from './support/workspace';

const PRINT_FLAGS = new URL('support/print-flags.js', import.meta.url).href;

describe.each(PUBLIC)('%s', (name) => {
  const { project, folder, manifest, bin } = installed(name);
  const entries = declarationsOf(installed(name));
  const readme = read(folder, 'README.md');

  test.each(entries)('$specifier declares what it did', async ({ specifier, text }) => {
    await expect(text).toMatchFileSnapshot(`../api/${specifier.replace('@puzzle/', '').replace('/', '.')}.txt`);
  });

  test.each(entries)('$specifier loads in Node, with the values that it declares', async ({ specifier, values }) => {
    const script = `console.log(JSON.stringify(Object.keys(await import('${specifier}'))))`;
    expect(JSON.parse(await run(project, ['node', '--input-type=module'], script))).toEqual(values);
  });

  test('its README names every export', () => {
    const prose = readme.replace(/^```[\s\S]*?^```$/gm, '');
    const mentioned = new Set(prose.match(/`[^`\n]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));
    expect(entries.flatMap(({ names }) => names).filter((each) => !mentioned.has(each))).toEqual([]);
  });

  test('its README lists nothing that is not exported', () => {
    const tables = readme.match(/^\| (?:Export|Function|Type) +\|.*\n(?:\|.*\n)+/gm) ?? [];
    const firstCells = tables.flatMap((table) => table.split('\n').map((row) => row.split('|')[1] ?? ''));
    const listed = firstCells.flatMap((cell) => [...cell.matchAll(/(?:^ |, )`(\w+)/g)].map(([, word]) => word));
    const names = entries.flatMap((entry) => entry.names);
    expect(listed).not.toEqual([]);
    expect(listed.filter((word) => !names.includes(word))).toEqual([]);
  });

  test('its entries, peers, commands and flags are what they were', async () => {
    const lines = [
      ...Object.keys(manifest.exports).map((path) => `entry ${path}`),
      ...Object.entries(manifest.peerDependencies ?? {}).map(([peer, range]) => `peer ${peer} ${range}`),
      `node ${manifest.engines.node}`,
    ];
    const help = bin ? await run(project, [bin, '--help']) : '';
    const commands = new Set([...help.matchAll(/^ {2}puzzle-\w+ \[?(\w[\w-]*)/gm)].map(([, command]) => command));
    for (const command of commands) {
      const flags = JSON.parse(await run(project, ['node', '--import', PRINT_FLAGS, bin, command]));
      lines.push(`command ${basename(bin)} ${command}`);
      for (const flag of Object.keys(flags).sort()) {
        expect(help, 'the help lists every flag').toContain(`--${flag}`);
        lines.push(`  --${flag} ${JSON.stringify(flags[flag])}`);
      }
    }
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../api/${name}.package.txt`);
  });
});
