import { afterEach, expect, test, vi } from 'vitest';
import { chooseLanguage } from '../src/words/choose-language';

const OFFERED = ['en', 'de', 'es', 'fr', 'pt-BR', 'ja', 'zh-Hans'];

afterEach(() => vi.unstubAllGlobals());

function chosen(languages, search = '', settings = null) {
  vi.stubGlobal('navigator', { languages });
  vi.stubGlobal('location', { search });
  vi.stubGlobal('localStorage', { getItem: (key) => (key === 'puzzle:toy:settings' ? settings : null) });
  return chooseLanguage('toy', OFFERED);
}

test.each([
  ['es-MX en', 'es'],
  ['pt', 'pt-BR'],
  ['pt-PT en', 'pt-BR'],
  ['nl de-AT en', 'de'],
  ['en-US de', 'en'],
  ['zh-CN en', 'zh-Hans'],
  ['zh', 'zh-Hans'],
  ['zh-TW', 'zh-Hans'],
  ['zh-TW ja', 'ja'],
  ['zh-Hant-HK ko', 'zh-Hans'],
  ['fry ko', 'en'],
])('a browser that lists %s gets %s', (tags, language) => {
  expect(chosen(tags.split(' '))).toBe(language);
});

const stored = (language) => JSON.stringify({ format: 1, data: { language } });

test.each([
  ['?seed=1&lang=PT-br', stored('ja'), 'pt-BR'],
  ['?lang=xx', stored('ja'), 'ja'],
  ['?slang=de', stored('xx'), 'fr'],
  ['?lang=', stored(7), 'fr'],
  ['', '{', 'fr'],
])('in a French browser, the link %s and the settings %s give %s', (search, settings, language) => {
  expect(chosen(['fr'], search, settings)).toBe(language);
});

test('a game takes the language that was chosen in another, until it has settings of its own', () => {
  const settings = (data) => JSON.stringify({ format: 1, data });
  const items = { 'puzzle:other:settings': settings({ language: 'fr' }), 'puzzle:third:settings': settings({}) };
  chosen(['de']);
  vi.stubGlobal('localStorage', Object.assign(items, { getItem: (key) => items[key] }));
  expect(chooseLanguage('toy', OFFERED)).toBe('fr');
  items['puzzle:toy:settings'] = settings({ muted: true });
  expect(chooseLanguage('toy', OFFERED)).toBe('de');
});
