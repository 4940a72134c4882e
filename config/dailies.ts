import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const LEVELS_AND_SEEDS = /^(?:\S+ [1-9]\d*\n)+$/;

/** A module that exports `table`. It names each level once and keeps the steps between seeds, which halves its download. */
function compactDailies(table: string): string {
  const days = table
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const ids = [...new Set(days.map(([id]) => id))];
  const levels = days.map(([id]) => ids.indexOf(id));
  const steps = days.map(([, seed], day) => Number(seed) - Number(days[day - 1]?.[1] ?? 0));
  return `const ids = ${JSON.stringify(ids)}, steps = [${steps}];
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
      return LEVELS_AND_SEEDS.test(table) ? { code: compactDailies(table), moduleType: 'js' } : undefined;
    },
  },
};
