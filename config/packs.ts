import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import { workspaceAliases } from './aliases.ts';

interface PackReader {
  parsePack(text: string): { ok: true; value: unknown } | { ok: false; error: { message: string } };
}

const QUERY = /\.json\?(outline|pack)$/;
/** The rules that a game's packs are written for, which its view ships. */
async function readerFor(game: URL): Promise<PackReader> {
  const { dependencies } = JSON.parse(readFileSync(new URL('package.json', game), 'utf8'));
  const view = '@puzzle/merge-view' in dependencies ? 'merge-view' : 'match3-view';
  const file = fileURLToPath(new URL(`../packages/${view}/scripts/shipped-rules.ts`, import.meta.url));
  return (await runnerImport<{ rules: PackReader }>(file, { resolve: { alias: workspaceAliases } })).module.rules;
}

export const idsIn = (text: string): string[] => JSON.parse(text).levels.map(({ id }: { id: string }) => id);

function checkedPack(reader: PackReader, text: string, file: string): string {
  const pack = reader.parsePack(text);
  if (!pack.ok) throw new Error(`${file}: ${pack.error.message}`);
  return JSON.stringify(pack.value);
}

/**
 * `pack.json?outline` exports only the ids of a pack's levels, which a page needs before it loads the pack.
 * `pack.json?pack` exports what `parsePack` gives, as JSON. So a bad pack fails the build, and a page checks none.
 */
export function packs(game: URL): Plugin {
  let reader: Promise<PackReader> | undefined;
  const read = (): Promise<PackReader> => (reader ??= readerFor(game));
  return {
    name: 'packs',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id: string): Promise<{ code: string; moduleType: 'js' }> {
        const file = id.replace(QUERY, '.json');
        this.addWatchFile(file);
        const text = readFileSync(file, 'utf8');
        const data = id.endsWith('?outline') ? idsIn(text) : checkedPack(await read(), text, file);
        return { code: `export default ${JSON.stringify(data)};`, moduleType: 'js' };
      },
    },
  };
}
