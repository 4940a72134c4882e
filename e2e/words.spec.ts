// Each game is served its catalogues in Lingui's pseudo-locale, where every letter has an accent.
// Any plain letter that then reaches the page has not come from a catalogue.
import { resolve } from 'node:path';
import { cataloguesFor, compileCatalogues } from '../config/catalogues';
import { GAMES, savedState } from './games';
import { levelsOf } from './match3-levels';
import { expect, test } from './player';
import { nearlyOver, playOut, storeOnce } from './saved-game';

/** Dungeon's level has a tip of its own, turning gravity and several mechanics. */
const LEVELS = { 'diamond-dungeon': 38, 'fruity-party': 0, 'jewel-classic': 0 };

/** Notes all text and labels from now on, however briefly they stay. It runs in the page. */
function watchWords() {
  const words = new Set();
  const note = (node) => {
    if (node.nodeType === Node.TEXT_NODE)
      return node.parentElement?.closest('.logo, script, style') || words.add(node.data);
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

function nearlyOverIn(game) {
  const { core, goodMove, ids } = GAMES[game];
  const { id, config } =
    { merge: { id: 'city', config: {} }, slide: { id: ids[0], config: { board: ids[0] } } }[core.RULES] ??
    levelsOf(game)[LEVELS[game]];
  const seed = core.RULES === 'slide' ? 0 : undefined;
  const played = playOut(core, config, seed ?? 1, goodMove);
  return { bookmark: { id, seed }, [`game:${id}${seed === undefined ? '' : `@${seed}`}`]: nearlyOver(core, played) };
}

for (const [game, { goodMove, pathOf }] of Object.entries(GAMES)) {
  test.describe(game, () => {
    test.use({ game, drawn: false });

    test('takes every word from a catalogue', async ({ player, page }) => {
      const body = await compileCatalogues(cataloguesFor(resolve(`apps/${game}/locales/en.po`)), 'pseudo');
      await page.route('**/assets/en-*.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
      await page.addInitScript(watchWords);
      await storeOnce(page, game, nearlyOverIn(game));
      await player.open({ seed: 'none' });

      // The labels cannot be read, so buttons are known by their icons.
      const visit = async (selector, inside = async () => {}) => {
        const button = page.locator('dialog[open], body:not(:has(dialog[open]))').locator(selector).first();
        if (!(await button.count())) return;
        const before = await page.getByRole('main').getAttribute('data-screen');
        await button.dispatchEvent('click');
        await page.locator(`main:not([data-screen="${before}"]) dialog .dialog-body > *`).first().waitFor();
        await inside();
        await page.keyboard.press('Escape');
      };
      const icon = (name) => `button:has(.icon-${name})`;
      await visit('button.joker');
      if (game !== 'parking-block') await visit(`${icon('restart')}, ${icon('plus')}`);
      await visit(icon('home'), async () => {
        for (const name of ['map', 'help', 'crown']) await visit(icon(name));
        if (game === 'city-blocks') await visit(icon('chart'));
        await visit(icon('settings'), () => visit(icon('share')));
      });
      const state = await savedState(player);
      for (const cell of pathOf(state, goodMove(state))) await player.touch(cell);
      await player.lift();
      await player.tap([0, 0]);
      await expect(player.dialog).toHaveAttribute('data-result');
      await visit(icon('share'));

      const title = await page.title();
      const words = await page.evaluate(() => [...window.wordsSeen]);
      expect(words.length).toBeGreaterThan(100);
      // These stay as they are: the game's name, a link's parameter, a vehicle's letter, and v and x, which get no accent.
      const untranslated = new RegExp(`${title}|\\bseed\\b| [A-Z](?=[ ,])|[vxVX]`, 'g');
      expect(words.filter((text) => /[A-Za-z]/.test(text.replace(untranslated, '')))).toEqual([]);
    });
  });
}
