import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown, type UserConfig } from 'vite';

const CHECKER = fileURLToPath(new URL('../src/picture/theme-gaps.ts', import.meta.url));
const ENTRY = '\0theme-check';
const STUB = '\0theme-check-stub';

interface Checker {
  gapsIn(pack: string): string[];
}

/** The check needs the theme's models and its lessons' keys, but no words, styles, packs or later downloads. */
const themeAlone = (theme: string): Plugin => ({
  name: 'theme-alone',
  enforce: 'pre',
  resolveId: {
    handler(id, _importer, { kind }): Rolldown.ResolveIdResult {
      if (kind === 'dynamic-import') return { id, external: true };
      if (id === ENTRY) return id;
      return /^@lingui\/core\/macro$|\.(css|po)$|\?outline/.test(id) ? STUB : undefined;
    },
  },
  load: {
    filter: { id: /^\0theme-check/ },
    handler: (id): string =>
      id === STUB
        ? 'export const msg = String, t = String, plural = String, messages = {}; export default [];'
        : `import { packGaps } from ${JSON.stringify(CHECKER)};
           import { theme } from ${JSON.stringify(theme)};
           export const gapsIn = (pack) => packGaps(theme, pack);`,
  },
});

/** A line for each model or lesson that a level in an app's `levels` folder needs and its `src/theme.ts` lacks. */
async function findGaps(app: string, resolve: UserConfig['resolve']): Promise<string[]> {
  const { output } = (await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    plugins: [themeAlone(join(app, 'src/theme.ts'))],
    resolve,
    ssr: { noExternal: true },
    build: { ssr: true, write: false, rolldownOptions: { input: ENTRY, shimMissingExports: true } },
  })) as Rolldown.RolldownOutput;
  const code = Buffer.from(`${output[0].code}\n//# sourceURL=theme-check.js`).toString('base64');
  const { gapsIn }: Checker = await import(/* @vite-ignore */ `data:text/javascript;base64,${code}`);
  return readdirSync(join(app, 'levels'))
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => gapsIn(readFileSync(join(app, 'levels', file), 'utf8')).map((gap) => `levels/${file}: ${gap}`));
}

/** Makes a match-3 game's build fail if its theme cannot show or teach something in its levels. */
export function withThemeCheck(app: URL, config: UserConfig): UserConfig {
  const check: Plugin = {
    name: 'check-theme',
    apply: 'build',
    async buildStart(): Promise<void> {
      const gaps = await findGaps(fileURLToPath(app), config.resolve);
      if (gaps.length) this.error(gaps.join('\n'));
    },
  };
  return { ...config, plugins: [check, ...(config.plugins ?? [])] };
}
