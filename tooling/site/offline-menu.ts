import { readFileSync } from 'node:fs';
import type { Game } from './games';

/** The name of the menu's service worker, which lies beside the menu. */
export const MENU_WORKER = 'menu-worker.js';

const script = readFileSync(new URL('menu-worker.js', import.meta.url), 'utf8');

/** The worker's text, with the list of the files that it keeps. */
export function menuWorker(games: readonly Game[]): string {
  const pictures = games.filter(({ picture }) => picture).map(({ name }) => `${name}.webp`);
  return `const FILES = ${JSON.stringify(['./', ...pictures])};\n${script}`;
}
