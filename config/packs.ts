import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import { workspaceAliases } from './aliases.ts';

interface PackReader {
  parsePack(text: string): { ok: true; value: unknown } | { ok: false; error: { message: string } };
}

const QUERY = /\.json\?(outline|pack)$/;
const RULES = fileURLToPath(new URL('../packages/match3-view/scripts/shipped-rules.ts', import.meta.url));

let rules: Promise<{ module: { rules: PackReader } }> | undefined;

const idsIn = (text: string): string[] => JSON.parse(text).levels.map(({ id }: { id: string }) => id);

async function checkedPack(text: string, file: string): Promise<string> {
  rules ??= runnerImport(RULES, { resolve: { alias: workspaceAliases } });
  const pack = (await rules).module.rules.parsePack(text);
  if (!pack.ok) throw new Error(`${file}: ${pack.error.message}`);
  return JSON.stringify(pack.value);
}

/**
 * `pack.json?outline` exports only the ids of a pack's levels, which a page needs before it loads the pack.
 * `pack.json?pack` exports what `parsePack` gives, as JSON. So a bad pack fails the build, and a page checks none.
 */
export const packs: Plugin = {
  name: 'packs',
  enforce: 'pre',
  load: {
    filter: { id: QUERY },
    async handler(id: string): Promise<{ code: string; moduleType: 'js' }> {
      const file = id.replace(QUERY, '.json');
      this.addWatchFile(file);
      const text = readFileSync(file, 'utf8');
      const data = id.endsWith('?outline') ? idsIn(text) : await checkedPack(text, file);
      return { code: `export default ${JSON.stringify(data)};`, moduleType: 'js' };
    },
  },
};
