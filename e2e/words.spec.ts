// Each game is served its words in a pseudo-locale, where every letter has an accent.
// Any plain letter that then reaches the page has not come from a catalogue.
import { GAMES } from './games';
import { expect, test } from './player';
import { tour } from './tour';

/** A compiled message's text is in its strings. A list in it is a placeholder, whose third item may be plural forms. */
const accented = (message) =>
  message.map((token) => {
    if (typeof token === 'string') return token.replace(/[A-Za-z]/g, 'é');
    const [name, type, forms] = token;
    if (typeof forms !== 'object') return token;
    return [name, type, accentedValues(forms)];
  });

const accentedValues = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([key, value]) => [key, Array.isArray(value) ? accented(value) : value]),
  );

/** Notes all text and labels from now on, however briefly they stay. It runs in the page. */
function watchWords() {
  const words = new Set();
  const note = (node) => {
    if (node.nodeType === Node.TEXT_NODE)
      return node.parentElement?.closest('.logo, option[lang], script, noscript, style') || words.add(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    for (const name of ['aria-label', 'alt', 'placeholder', 'title']) words.add(node.getAttribute(name) ?? '');
    if (node.closest('[role=grid]') && !node.childNodes.length) return;
    words.add(getComputedStyle(node, '::before').content.match(/^"(.*?)"/)?.[1] ?? '');
    for (const child of node.childNodes) note(child);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === 'childList' ? addedNodes : [target]) note(node);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['aria-label', 'alt'] });
  window.wordsSeen = words;
}

for (const game of Object.keys(GAMES)) {
  test.describe(game, () => {
    // In Japanese, even dates and lists have no plain letters.
    test.use({ game, drawn: false, locale: 'ja' });

    test('takes every word from a catalogue', async ({ player, page }) => {
      await page.route('**/words/**/*.json', async (route) =>
        route.fulfill({ json: accentedValues(await (await route.fetch()).json()) }),
      );
      await page.addInitScript(watchWords);
      await tour(player);

      const title = await page.title();
      const words = await page.evaluate(() => [...window.wordsSeen]);
      expect(words.length).toBeGreaterThan(100);
      // These stay as they are: the game's name, a link's parameter, a vehicle's letter and an example board.
      const untranslated = new RegExp(`${title}|\\bseed\\b|^[A-Z.]{6}$|(?<![A-Za-z])[A-Z](?![A-Za-z])`, 'gm');
      expect(words.filter((text) => /[A-Za-z]/.test(text.replace(untranslated, '')))).toEqual([]);
    });
  });
}
