import { defineConfig } from 'vitest/config';

// These need a build and a registry, so they are named apart from the unit tests.
export default defineConfig({
  test: {
    include: ['test/packages/*.check.ts'],
    globalSetup: 'test/packages/support/install.ts',
    maxWorkers: 2,
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
