import type { UserConfig } from 'vite';
import { workspaceAliases } from './aliases.ts';
import { compressEntry } from './compress-entry.ts';
import { dailies } from './dailies.ts';
import { downloadBudget } from './download-budget.ts';
import { firstScript } from './first-script.ts';
import { hostWords } from './host-words.ts';
import { installable } from './installable.ts';
import { packs } from './packs.ts';
import { privateNames } from './private-names.ts';
import { OLDEST_BROWSERS } from './start-errors.ts';
import { subsetFonts } from './subset-fonts.ts';
import { threeModules } from './three-modules.ts';
import { viteWords } from './words.ts';

/** How every game is built: to run from any folder of any static host. */
export function gameConfig(folder: URL): UserConfig {
  const words = hostWords(folder);
  return {
    base: './',
    plugins: [
      privateNames,
      viteWords(),
      words.plugin,
      threeModules,
      packs(folder),
      dailies,
      subsetFonts(folder, words.folder),
      installable(folder, words.folder),
      firstScript(folder, words.folder),
      compressEntry,
      downloadBudget(folder),
    ],
    resolve: { alias: workspaceAliases },
    worker: { format: 'es' },
    build: {
      target: OLDEST_BROWSERS,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 900,
      rolldownOptions: {
        output: {
          // The first script lists these names, and a hash does not compress.
          hashCharacters: 'base36',
          chunkFileNames: ({ facadeModuleId }) =>
            `assets/${facadeModuleId?.endsWith('?pack') ? 'pack' : '[name]'}-[hash:6].js`,
        },
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
      },
    },
  };
}
