import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { workspaceAliases } from '../../config/aliases';
import type * as Studio from './studio';

declare global {
  /** Defined in the page that `openStudio` opens. */
  const studio: typeof Studio;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const bankOf = (game: string): string => pathOf(`../../apps/${game}/src/sound/index.ts`);

/** Every app that has a sound bank. */
export const games: string[] = readdirSync(pathOf('../../apps')).filter((game) => existsSync(bankOf(game)));

async function bundle(entry: string, name: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: workspaceAliases },
    build: { write: false, minify: false, lib: { entry, name, formats: ['iife'] } },
  });
  const [built] = [result].flat();
  if (!('output' in built)) throw new Error(`Nothing was built from ${entry}`);
  return built.output[0].code;
}

const bundles = new Map<string, Promise<string>[]>();

/** Opens a blank page with the globals `studio` and `game`, the latter holding that game's bank. */
export async function openStudio(page: Page, game: string): Promise<void> {
  const scripts = bundles.get(game) ?? [bundle(bankOf(game), 'game'), bundle(pathOf('studio.ts'), 'studio')];
  bundles.set(game, scripts);
  for (const content of await Promise.all(scripts)) await page.addScriptTag({ content });
}
