import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { idsIn } from './packs.ts';

const LEVELS_AND_SEEDS = /^(?:\S+ [1-9]\d*\n)+$/;

/** The packs beside a table, each as the module of its ids that the first script already has, and those ids. */
function outlinesBeside(file: string): { module: string; ids: string[] }[] {
  const folder = join(dirname(file), 'levels');
  const packs = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return packs.map((name) => ({
    module: `./levels/${name}?outline`,
    ids: idsIn(readFileSync(join(folder, name), 'utf8')),
  }));
}

/** A module that exports `table`. It refers to levels by number and keeps the steps between seeds, which is far smaller. */
function compactDailies(table: string, file: string): string {
  const days = table
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const outlines = outlinesBeside(file).filter(({ ids }) => days.some(([id]) => ids.includes(id)));
  const inPacks = outlines.flatMap(({ ids }) => ids);
  const others = [...new Set(days.map(([id]) => id))].filter((id) => !inPacks.includes(id));
  const ids = [...others, ...inPacks];
  const levels = days.map(([id]) => ids.indexOf(id));
  const steps = days.map(([, seed], day) => Number(seed) - Number(days[day - 1]?.[1] ?? 0));
  return `${outlines.map(({ module }, index) => `import pack${index} from '${module}';`).join('\n')}
const ids = ${JSON.stringify(others)}.concat(${outlines.map((_, index) => `pack${index}`)}), steps = [${steps}];
let seed = 0;
export default [${levels}].map((level, day) => ids[level] + ' ' + (seed += steps[day]) + '\\n').join('');`;
}

/** Shrinks a table of dailies whose lines are a level's id and a seed. The page gets the same text. */
export const dailies: Plugin = {
  name: 'dailies',
  enforce: 'pre',
  load: {
    filter: { id: /\/dailies\.txt\?raw$/ },
    handler(id: string): { code: string; moduleType: 'js' } | undefined {
      const file = id.replace('?raw', '');
      const table = readFileSync(file, 'utf8');
      this.addWatchFile(file);
      return LEVELS_AND_SEEDS.test(table) ? { code: compactDailies(table, file), moduleType: 'js' } : undefined;
    },
  },
};
