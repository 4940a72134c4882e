// The script in a game's page, which runs before any module has arrived.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minify } from '@swc/core';
import type { Plugin } from 'vite';
import { chooseLanguage, matchLanguage } from '../packages/three-kit/src/words/choose-language.ts';
import { LANGUAGES } from './catalogues.ts';
import { preloadScript } from './preload.ts';
import { NO_SCRIPT_PAGE, noScript, noScriptPage, startErrorsScript } from './start-errors.ts';

/** It goes before the style sheet, which a script would wait for. */
export const firstScript = (game: URL, wordsFolder: () => string): Plugin => ({
  name: 'first-script',
  async generateBundle(): Promise<void> {
    this.emitFile({ type: 'asset', fileName: NO_SCRIPT_PAGE, source: await noScriptPage(game) });
  },
  async transformIndexHtml(html, { bundle = {} }): Promise<string> {
    const script = `(function () {
${matchLanguage}
${chooseLanguage}
var game = '${basename(fileURLToPath(game))}';
var language = chooseLanguage(game, ${JSON.stringify(LANGUAGES)});
var words = '${wordsFolder()}' + language + '/';
document.documentElement.lang = language;
${await startErrorsScript(game)}
${preloadScript(bundle)}
})();`;
    // Browsers that are too old must be able to read it, and to say so.
    const { code } = await minify(script, { ecma: 5 });
    const note = await noScript(game);
    return html
      .replace(/<meta charset.*?>/, (charset) => `${charset}<script>${code}</script>`)
      .replace('</body>', (end) => note + end);
  },
});
