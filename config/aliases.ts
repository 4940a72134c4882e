import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';
import base from '../tsconfig.base.json' with { type: 'json' };

/** Apps and tests read the packages' source, so an edit shows without a rebuild. */
export const workspaceAliases: Alias[] = Object.entries(base.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`../${source}`, import.meta.url)),
}));
