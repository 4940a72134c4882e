import { defineConfig, type UserConfig } from 'vite';
import { workspaceAliases } from './aliases.ts';
import { leanFonts } from './lean-fonts.ts';
import { leanThree } from './lean-three.ts';

/** How every game is built: to run from any folder of any static host. */
export const gameConfig: UserConfig = defineConfig({
  base: './',
  plugins: [leanThree, leanFonts],
  resolve: { alias: workspaceAliases },
  worker: { format: 'es' },
  build: { modulePreload: { polyfill: false }, chunkSizeWarningLimit: 800 },
});
