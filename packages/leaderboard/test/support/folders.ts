import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';

/** The build that global-setup.ts made, which all test files share. */
export const built: string = inject('leaderboardBuild');

/** A folder for one test file alone. */
export const scratch = mkdtempSync(join(tmpdir(), 'puzzle-leaderboard-'));
afterAll(() => rmSync(scratch, { recursive: true }));
