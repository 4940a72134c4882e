import { defineConfig } from 'vitest/config';
import tests from './vitest.config.ts';

export default defineConfig({
  ...tests,
  test: { include: ['test/long/*.long.ts'], testTimeout: 600_000, maxWorkers: '100%' },
});
