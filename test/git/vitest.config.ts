import { defineConfig } from 'vitest/config';

// Each install builds its package from source.
export default defineConfig({ test: { include: ['test/git/*.check.ts'], testTimeout: 900_000 } });
