import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parsePack, unwrap } from '@puzzle/match3-core';
import { expect, onTestFinished, test } from 'vitest';
import { dailies } from '../config/dailies';
import { packs } from '../config/packs';

const IMPORT = /^import (\w+) from '(.+)';$/gm;
const match3Packs = packs(new URL('../apps/jewel-classic/', import.meta.url));

async function importWith(plugin, id) {
  const { code } = await plugin.load.handler.call({ addWatchFile() {} }, id);
  const imports = [...code.matchAll(IMPORT)];
  const values = await Promise.all(imports.map(([, , path]) => importWith(match3Packs, resolve(id, '..', path))));
  const body = code.replace(IMPORT, '').replace('export default', 'return');
  return new Function(...imports.map(([, name]) => name), body)(...values);
}

test.each(['diamond-dungeon', 'fruity-party', 'jewel-classic'])('%s’s page gets its own dailies', async (game) => {
  const file = resolve(`apps/${game}/dailies.txt`);
  expect(await importWith(dailies, `${file}?raw`)).toBe(readFileSync(file, 'utf8'));
});

test('a page gets a pack as parsePack gives it, and its outline', async () => {
  const file = resolve('apps/diamond-dungeon/levels/01-cave-mouth.json');
  const pack = unwrap(parsePack(readFileSync(file, 'utf8')));
  expect(JSON.parse(await importWith(match3Packs, `${file}?pack`))).toEqual(pack);
  expect(await importWith(match3Packs, `${file}?outline`)).toEqual(pack.levels.map(({ id }) => id));
});

test('a bad pack fails the build, which names its file and level', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'bad.json');
  writeFileSync(file, JSON.stringify({ name: 'Bad', levels: [{ id: 'a', name: 'A', config: { moves: 0 } }] }));
  await expect(importWith(match3Packs, `${file}?pack`)).rejects.toThrow(/bad\.json: level 1 \("a"\): config\.moves/);
});
