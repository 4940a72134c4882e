import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const QUERY = /\.json\?outline$/;

/** `pack.json?outline` exports only the ids of a pack's levels, which a page needs before it loads the pack. */
export const packOutlines: Plugin = {
  name: 'pack-outlines',
  enforce: 'pre',
  load: {
    filter: { id: QUERY },
    handler(id: string): { code: string; moduleType: 'js' } {
      const file = id.replace(QUERY, '.json');
      this.addWatchFile(file);
      const { levels }: { levels: { id: string }[] } = JSON.parse(readFileSync(file, 'utf8'));
      return { code: `export default ${JSON.stringify(levels.map((level) => level.id))};`, moduleType: 'js' };
    },
  },
};
