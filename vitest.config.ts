import { defineConfig } from 'vitest/config';
import { workspaceAliases } from './config/aliases.ts';
import { viteWords } from './config/words.ts';

export default defineConfig({
  plugins: [viteWords()],
  resolve: { alias: workspaceAliases },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: 'packages/leaderboard/test/support/global-setup.ts',
    testTimeout: 60_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
  },
});
