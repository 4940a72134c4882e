import { fileURLToPath } from 'node:url';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { isTooOld } from '../packages/three-kit/src/page/browser-age.ts';
import { cataloguesFor, readCatalogues, SOURCE_LOCALE } from './catalogues.ts';

/** What the games are built for. `isTooOld` turns away anything older. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome110', 'edge110', 'firefox115'];

/** Written out, since an old browser skips the layered style sheet. */
const STYLE =
  'position:fixed;top:0;right:0;bottom:0;left:0;z-index:9;margin:0;padding:35vh 24px 0;background:#fff;color:#222;font:20px/1.4 sans-serif;text-align:center';

const script = (tooOld: string, notLoaded: string): string => `(function () {
${isTooOld}
function stop(text) {
  var note = document.createElement('p');
  note.setAttribute('role', 'alert');
  note.style.cssText = '${STYLE}';
  note.textContent = text;
  if (document.querySelector('.splash')) document.body.innerHTML = note.outerHTML;
}
var failed = false;
addEventListener('error', function (event) {
  failed = failed || (event.target.type === 'module' && event.target.src.indexOf(location.origin) === 0);
}, true);
addEventListener('DOMContentLoaded', function () {
  if (isTooOld()) stop(${JSON.stringify(tooOld)});
  else if (failed) stop(${JSON.stringify(notLoaded)});
});
})();`;

/** Replaces the splash with a reason wherever the game's own script cannot run and give one. */
export const startErrors = (game: URL): Plugin => ({
  name: 'start-errors',
  async transformIndexHtml(): Promise<HtmlTagDescriptor[]> {
    const words = await readCatalogues(cataloguesFor(fileURLToPath(new URL(`locales/${SOURCE_LOCALE}.po`, game))));
    const noScript: HtmlTagDescriptor = { tag: 'p', attrs: { style: STYLE }, children: words['start.no-script'] };
    return [
      { tag: 'script', children: script(words['start.too-old'], words['start.not-loaded']), injectTo: 'head' },
      { tag: 'noscript', children: [noScript], injectTo: 'body' },
    ];
  },
});
