import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const CORE = 'three.core.js?modules';

/** What `build/three.core.js` exports: the public core, and the helpers that the renderer takes from it. */
const SOURCES = {
  'Three.Core.js': '*',
  'utils.js': '*',
  'renderers/shaders/UniformsUtils.js': '*',
  'math/MathUtils.js': '{ RAD2DEG, floorPowerOfTwo, generateUUID }',
  'extras/TextureUtils.js': '{ getByteLength }',
};

const fromModules: Plugin = {
  name: 'three-modules',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/three\.core\.js$/ },
    handler: (_id, renderer = ''): string => normalizePath(join(dirname(renderer), CORE)),
  },
  load: {
    filter: { id: /\/three\.core\.js\?modules$/ },
    handler: (): string =>
      Object.entries(SOURCES)
        .map(([file, names]) => `export ${names} from '../src/${file}';`)
        .join('\n'),
  },
};

/**
 * three publishes its core twice: as one file, and as a module for each class. A bundler cannot drop the unused
 * animation classes from the one file, nor leave a class for a later download, so games take the modules, unchanged.
 * The renderer stays the one file, whose shaders have no comments.
 */
export const threeModules: Plugin = {
  ...fromModules,
  config: () => ({ optimizeDeps: { rolldownOptions: { plugins: [fromModules] } } }),
};
