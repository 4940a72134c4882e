import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/release/*.long.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    fileParallelism: false,
    // Each step of a rehearsal builds on the last.
    bail: 1,
    reporters: 'verbose',
  },
});
