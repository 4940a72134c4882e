import { readFileSync } from 'node:fs';
import { html, raw } from 'hono/html';
import type { Game } from './games';
import { inEveryLanguage, LANGUAGE_SCRIPT } from './menu-words';
import { MENU_WORKER } from './offline-menu';

type Html = ReturnType<typeof html>;

const style = readFileSync(new URL('menu.css', import.meta.url), 'utf8');

const TITLE = /* i18n */ { id: 'home.title', message: 'Puzzle games' };
const HEADING = /* i18n */ { id: 'home.heading', message: 'Pick a puzzle' };
const PLAY = /* i18n */ { id: 'home.play', message: 'Play' };

const card = ({ name, title, description, picture }: Game): Html => html`
  <li>
    <a href="${name}/">
      <div class="picture">${picture && html`<img src="${name}.webp" alt="" width="390" height="844">`}</div>
      <div class="words">
        <h2>${title}</h2>
        ${inEveryLanguage('p', { id: `about.${name}`, message: description })}
        <span class="play">
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M4 3v10l9-5z"/></svg>
          ${inEveryLanguage('span', PLAY)}
        </span>
      </div>
    </a>
  </li>`;

export const menu = (games: readonly Game[]): Html => html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="theme-color" content="#27235c">
    <link rel="icon" href="data:,">
    ${inEveryLanguage('title', TITLE)}
    <style>${raw(style)}</style>
  </head>
  <body>
    <main>
      ${inEveryLanguage('h1', HEADING)}
      ${games.length ? html`<ul>${games.map(card)}</ul>` : html`<p>No game has been built yet.</p>`}
    </main>
    <script>${raw(LANGUAGE_SCRIPT)}</script>
    <script>
      // Plain HTTP has no workers, and a sandboxed frame throws. The menu then needs the network.
      (async () => navigator.onLine && navigator.serviceWorker.register('${MENU_WORKER}'))().catch(() => {});
    </script>
  </body>
</html>`;
