// Each game is served its catalogues in Lingui's pseudo-locale, where every letter has an accent.
// Any plain letter that then reaches the page has not come from a catalogue.
import { resolve } from 'node:path';
import { cataloguesFor, compileCatalogues } from '../config/catalogues';
import { shortIds } from '../config/short-ids';
import { GAMES } from './games';
import { expect, test } from './player';
import { tour } from './tour';

/** Notes all text and labels from now on, however briefly they stay. It runs in the page. */
function watchWords() {
  const words = new Set();
  const note = (node) => {
    if (node.nodeType === Node.TEXT_NODE)
      return node.parentElement?.closest('.logo, script, noscript, style') || words.add(node.data);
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
    test.use({ game, drawn: false });

    test('takes every word from a catalogue', async ({ player, page }) => {
      const catalogues = cataloguesFor(resolve(`apps/${game}/locales/en.po`));
      const body = await compileCatalogues(catalogues, 'pseudo', await shortIds(resolve(`apps/${game}`)));
      await page.route('**/assets/en-*.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
      await page.addInitScript(watchWords);
      await tour(player);

      const title = await page.title();
      const words = await page.evaluate(() => [...window.wordsSeen]);
      expect(words.length).toBeGreaterThan(100);
      // These stay as they are: the game's name, a link's parameter, a vehicle's letter, the rows of an example
      // board, and v and x, which get no accent.
      const untranslated = new RegExp(`${title}|\\bseed\\b| [A-Z](?=[ ,]|$)|^[A-Z.]{6}$|[vxVX]`, 'gm');
      expect(words.filter((text) => /[A-Za-z]/.test(text.replace(untranslated, '')))).toEqual([]);
    });
  });
}
