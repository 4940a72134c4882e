import { fileURLToPath } from 'node:url';
import type { JSHandle, Page } from '@playwright/test';
import { build } from 'vite';
import { workspaceAliases } from '../../config/aliases';
import type * as SoundTools from './index';

async function bundle(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: workspaceAliases },
    build: { write: false, minify: false, lib: { entry, name: 'exported', formats: ['iife'] } },
  });
  const [built] = [result].flat();
  if (!('output' in built)) throw new Error(`Nothing was built from ${entry}`);
  return built.output[0].code;
}

const bundles = new Map<string, Promise<string>>();

/** Runs a module in a page, since only a browser has Web Audio, and returns a handle on its exports. */
export async function loadInPage<Exports>(page: Page, module: URL): Promise<JSHandle<Exports>> {
  const code = bundles.get(module.href) ?? bundle(fileURLToPath(module));
  bundles.set(module.href, code);
  return page.evaluateHandle(`(() => { ${await code}\nreturn exported; })()`) as Promise<JSHandle<Exports>>;
}

export const loadSoundTools = (page: Page): Promise<JSHandle<typeof SoundTools>> =>
  loadInPage(page, new URL('index.ts', import.meta.url));
