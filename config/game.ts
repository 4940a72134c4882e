import type { UserConfig } from 'vite';
import { workspaceAliases } from './aliases.ts';
import { installable } from './installable.ts';
import { leanFonts } from './lean-fonts.ts';
import { leanThree } from './lean-three.ts';

/** How every game is built: to run from any folder of any static host. */
export const gameConfig = (folder: URL): UserConfig => ({
  base: './',
  plugins: [leanThree, leanFonts, installable(folder)],
  resolve: { alias: workspaceAliases },
  worker: { format: 'es' },
  build: { modulePreload: { polyfill: false }, chunkSizeWarningLimit: 800 },
});
