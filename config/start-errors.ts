import { isTooOld } from '../packages/three-kit/src/page/browser-age.ts';
import { gameWords, SOURCE_LOCALE, TRANSLATIONS } from './catalogues.ts';

/** What the games are built for. `isTooOld` turns away anything older. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome110', 'edge110', 'firefox115'];

export const NO_SCRIPT_PAGE = 'no-script.html';

/** Written out, since an old browser skips the layered style sheet. */
const STYLE =
  'position:fixed;top:0;right:0;bottom:0;left:0;z-index:9;margin:0;padding:35vh 24px 0;background:#fff;color:#222;font:20px/1.4 sans-serif;text-align:center';

/**
 * Replaces the splash with a reason wherever the game's own script cannot run and give one. The English is in the
 * page, and another language takes its place if it can be fetched. It needs the variables of `first-script.ts`.
 */
export async function startErrorsScript(game: URL): Promise<string> {
  const english = await gameWords(game, SOURCE_LOCALE);
  const stop = (id: string): string => `stop('${id}', ${JSON.stringify(english[id])})`;
  return `${isTooOld}
function stop(id, english) {
  if (!document.querySelector('.splash')) return;
  document.body.innerHTML = '<p role="alert" lang="en" style="${STYLE}">' + english + '</p>';
  var note = document.body.firstChild;
  if (language !== 'en' && window.fetch) fetch(words + 'start.json').then(function (response) {
    return response.json();
  }).then(function (messages) {
    note.textContent = messages[id];
    note.lang = language;
  }, function () {});
}
var failed = false;
addEventListener('error', function (event) {
  failed = failed || (event.target.type === 'module' && event.target.src.indexOf(location.origin) === 0);
}, true);
addEventListener('DOMContentLoaded', function () {
  if (isTooOld()) ${stop('start.too-old')};
  else if (failed) ${stop('start.not-loaded')};
});`;
}

/** With no script, nothing can tell which language to use, so this page has every translation. */
export async function noScriptPage(game: URL): Promise<string> {
  const lines = TRANSLATIONS.map(
    async (each) => `<p lang="${each}">${(await gameWords(game, each))['start.no-script']}</p>`,
  );
  return `<!doctype html><meta charset="utf-8"><body style="font:16px/1.4 sans-serif;text-align:center">${(await Promise.all(lines)).join('')}`;
}

/** The other languages are in a frame, which only a browser with no script downloads. */
export async function noScript(game: URL): Promise<string> {
  const english = (await gameWords(game, SOURCE_LOCALE))['start.no-script'];
  const frame = `<iframe src="${NO_SCRIPT_PAGE}" title="${english}" style="width:100%;height:50vh;border:0"></iframe>`;
  return `<noscript><p style="${STYLE}">${english}${frame}</p></noscript>`;
}
