import { minify } from '@swc/core';
import { minifySync, type Plugin } from 'vite';

/** SWC inlines what Vite's minifier does not, and Vite's, which runs last, picks better names. Together they beat either. */
export const compressEntry: Plugin = {
  name: 'compress-entry',
  renderChunk: {
    order: 'post',
    async handler(source, { isEntry, fileName }): Promise<string | undefined> {
      // A build with source maps is for debugging.
      if (!isEntry || this.environment.config.build.sourcemap) return undefined;
      const { code } = minifySync(fileName, source, { module: true, compress: { target: 'es2022' } });
      // Reading a signal subscribes to it, so a getter is not pure.
      const compress = { pure_getters: false, sequences: false, passes: 4 };
      return (await minify(code, { module: true, ecma: 2022, mangle: false, compress })).code;
    },
  },
};
