import { minify } from '@swc/core';
import type { Plugin } from 'vite';

/** SWC inlines more than Vite's minifier, which runs after it and picks better names. Together they beat either. */
export const compressEntry: Plugin = {
  name: 'compress-entry',
  renderChunk: {
    order: 'post',
    async handler(source, { isEntry }): Promise<{ code: string; map?: string } | undefined> {
      if (!isEntry) return undefined;
      return minify(source, {
        module: true,
        ecma: 2022,
        mangle: false,
        // Reading a signal subscribes to it, so a getter is not pure.
        compress: { pure_getters: false, sequences: false, passes: 4 },
        sourceMap: Boolean(this.environment.config.build.sourcemap),
      });
    },
  },
};
