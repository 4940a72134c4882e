import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { describe, expect, test } from 'vitest';
import { LANGUAGES, TRANSLATIONS } from '../config/catalogues';
import { cutFont, lettersOf } from '../config/subset-fonts';
import { wordParts } from '../config/word-parts';
import { kitLanguages } from '../packages/three-kit/src/words/kit-languages';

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

/** The plural forms that whole numbers under a million take. Spanish, French and Portuguese have one more above. */
function formsOf(language) {
  const rules = new Intl.PluralRules(language);
  return Array.from({ length: 200 }, (_, count) => rules.select(count));
}

/** What a message takes: each placeholder, and each plural with its forms. `forms` says which to list. */
function shapeOf(text, forms) {
  const { source, errors } = createCompiledCatalog('en', { text }, { namespace: 'json' });
  if (errors.length) return `an error: ${errors[0].error.message}`;
  const found = new Set();
  const note = (tokens, inPlural) => {
    for (const token of tokens) {
      if (token === '#' && inPlural) found.add('#');
      if (!Array.isArray(token)) continue;
      const [name, type, cases] = token;
      found.add(type === 'plural' ? `${name}: ${[...new Set(forms(Object.keys(cases)))].sort().join(' ')}` : name);
      for (const each of Object.values(cases ?? {})) if (Array.isArray(each)) note(each, true);
    }
  };
  note(JSON.parse(source).messages.text, false);
  return [...found].sort().join(', ');
}

function errorIn(english, translation, language) {
  if (!translation) return 'is missing';
  const exact = (forms) => forms.filter((form) => /^\d/.test(form));
  // Portuguese counts nought as singular, where Brazilians say the plural, so a translation may add `=0`.
  const butNought = (forms) => forms.filter((form) => form !== '0' || english.includes('=0'));
  const wanted = shapeOf(english, (forms) => [...exact(forms), ...formsOf(language)]);
  const given = shapeOf(translation, butNought);
  return given === wanted ? undefined : `has [${given}], and needs [${wanted}]`;
}

describe.each(TRANSLATIONS)('%s', (language) => {
  test.each(catalogues)('$path has every message, with its placeholders and plural forms', async (catalogue) => {
    const [english, own] = [await catalogue.read('en'), await catalogue.read(language)];
    const errors = Object.entries(english).flatMap(([id, { translation: text }]) => {
      const error = errorIn(text, own[id]?.translation, language);
      return error ? `"${text}" ${error}` : [];
    });
    expect(errors).toEqual([]);
    expect(Object.keys(own).filter((id) => !english[id])).toEqual([]);
  });
});

test.each([
  ['de', '', true],
  ['de', '{n, plural, one {# Zug} other {# Züge}} in {level}', false],
  ['de', '{n, plural, one {# Zug} other {# Züge}} in {Stufe}', true],
  ['de', '{n, plural, other {# Züge}} in {level}', true],
  ['de', '{n, plural, one {Zug} other {Züge}} in {level}', true],
  ['de', '{n} Züge in {level}', true],
  ['de', '{n, plural, one {# Zug} in {level}', true],
  ['ja', '{level}で{n, plural, other {#手}}', false],
])('in %s, "%s" is refused: %s', (language, translation, isRefused) => {
  expect(Boolean(errorIn('{n, plural, one {# move} other {# moves}} in {level}', translation, language))).toBe(
    isRefused,
  );
});

test('the published kit offers the languages of the games', async () => {
  expect(kitLanguages.offered).toEqual(LANGUAGES);
  expect(Object.values(await kitLanguages.download('de'))).toContainEqual(['Sprache']);
});

test('a later download gets the messages that it and its imports add to those of the first board', () => {
  const chunk = (fileName, ids, imports, isEntry = false) => [
    fileName,
    { fileName, imports, isEntry, modules: { [fileName]: { code: ids.map((id) => `{ id: "${id}" }`).join() } } },
  ];
  const chunks = Object.fromEntries([
    chunk('/main.ts', ['z', 'no message'], [], true),
    chunk('/a/screens.ts', ['z', 'b'], ['/main.ts', '/shared.ts']),
    chunk('/b/screens.ts', ['a'], []),
    chunk('/shared.ts', ['c'], []),
    chunk('/sound.ts', [], ['/main.ts']),
  ]);
  expect(wordParts(chunks, ['/sound.ts', '/b/screens.ts', '/a/screens.ts'], new Set('abcz'))).toEqual({
    numbered: ['z', 'a', 'b', 'c'],
    first: ['z'],
    later: new Map([
      ['/a/screens.ts', { name: 'screens', ids: ['b', 'c'] }],
      ['/b/screens.ts', { name: 'screens-1', ids: ['a'] }],
    ]),
  });
});

test.each(readdirSync('apps'))(
  'the font of %s has every letter of its languages, and English pays for none',
  async (name) => {
    const game = pathToFileURL(`apps/${name}/`);
    const [family] = readdirSync(`apps/${name}/node_modules/@fontsource`);
    const font = readFileSync(`apps/${name}/node_modules/@fontsource/${family}/files/${family}-latin-400-normal.woff2`);
    const [english, ...others] = await Promise.all(LANGUAGES.map((language) => lettersOf(game, language, true)));
    const accents = new Set(others.join('').match(/(?![A-Za-z])[\p{L}¿¡«»„“]/gu));
    const empty = await cutFont(font, '一');
    const missing = [];
    for (const letter of accents) if (empty.equals(await cutFont(font, letter))) missing.push(letter);
    expect([missing, accents.has('ç'), english.includes('ç')]).toEqual([[], true, false]);
    expect(await lettersOf(game, 'fr', false), 'for août').toContain('û');
  },
);
