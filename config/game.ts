import type { UserConfig } from 'vite';
import { workspaceAliases } from './aliases.ts';
import { dailies } from './dailies.ts';
import { downloadBudget } from './download-budget.ts';
import { installable } from './installable.ts';
import { packs } from './packs.ts';
import { preload } from './preload.ts';
import { OLDEST_BROWSERS, startErrors } from './start-errors.ts';
import { subsetFonts } from './subset-fonts.ts';
import { threeModules } from './three-modules.ts';
import { levelNames, viteWords } from './words.ts';

/** How every game is built: to run from any folder of any static host. */
export const gameConfig = (folder: URL): UserConfig => ({
  base: './',
  plugins: [
    viteWords(),
    levelNames,
    threeModules,
    packs(folder),
    dailies,
    subsetFonts(folder),
    installable(folder),
    preload,
    startErrors(folder),
    downloadBudget(folder),
  ],
  resolve: { alias: workspaceAliases },
  worker: { format: 'es' },
  build: {
    target: OLDEST_BROWSERS,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
    },
  },
});
