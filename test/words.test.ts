import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, onTestFinished, test } from 'vitest';
import { subsetFonts } from '../config/subset-fonts';
import { viteWords } from '../config/words';

const catalogues = await getCatalogs(getConfig());

test.each(catalogues)(
  '$path holds just the messages of its source; if not, run `pnpm run words`',
  async (catalogue) => {
    const textsOf = (messages, field) =>
      Object.fromEntries(Object.entries(messages).map(([id, entry]) => [id, entry[field]]));
    const english = textsOf(await catalogue.read('en'), 'translation');
    expect(english).toEqual(textsOf(await catalogue.collect(), 'message'));
    expect(
      Object.values(english).filter((text) => /\{\d/.test(text)),
      'placeholders with no name',
    ).toEqual([]);
  },
);

test.each(['page/start-errors.ts', 'kit.ts'])('a build gives every message of %s its English', async (name) => {
  const file = resolve('packages/three-kit/src', name);
  const plugin = viteWords();
  await plugin.configResolved({ command: 'build', root: resolve('apps/city-blocks') });
  const { code } = await plugin.transform.handler(readFileSync(file, 'utf8'), file);
  const ids = code.match(/\bid: .*/g);
  expect(ids.length).toBeGreaterThan(2);
  for (const line of ids) expect(line).toMatch(/^id: "(\w{1,2}|start\.[\w-]+)", message: \[/);
});

test('a font keeps a letter once a catalogue uses it', async () => {
  const game = mkdtempSync(join(tmpdir(), 'puzzle-font-'));
  onTestFinished(() => rmSync(game, { recursive: true }));
  mkdirSync(join(game, 'locales'));
  writeFileSync(join(game, 'package.json'), '{}');
  const font = readFileSync('apps/city-blocks/node_modules/@fontsource/rowdies/files/rowdies-latin-400-normal.woff2');
  const subsetFor = async (text) => {
    writeFileSync(join(game, 'locales/fr.po'), `msgid ""\nmsgstr ""\n\nmsgid "Cafe"\nmsgstr "${text}"\n`);
    const asset = { type: 'asset', fileName: 'font.woff2', source: font };
    await subsetFonts(pathToFileURL(`${game}/`)).generateBundle({}, { asset });
    return asset.source;
  };
  const [plain, other, accented] = [await subsetFor('Cafe'), await subsetFor('Bar'), await subsetFor('Café')];
  expect(other).toEqual(plain);
  expect(accented.length).toBeGreaterThan(plain.length);
});
