import type { Plugin } from 'vite';

type Cut = readonly [use: RegExp, replacement: string];

/** Parts that three's renderer always builds and no game uses. With an idle object in its place, each is dropped. */
const RENDERER_CUTS: readonly Cut[] = [
  [/new WebXRManager\(.*?\)/g, '{ enabled: false, addEventListener() {}, getEnvironmentBlendMode() {} }'],
  [/new WebGLShadowMap\(.*?\)/g, '{ enabled: false, render() {} }'],
  [/new (?:WebGLOutput|WebGLMorphtargets|WebGLUniformsGroups|PMREMGenerator)\(.*?\)/g, 'null'],
  // The shaders that only those parts, and materials that no game has, would compile.
  [
    /^(\t(?:background\w*|cube|depth|distance\w*|equirect|linedashed|meshmatcap|meshnormal|meshtoon|shadow|sprite)_(?:vert|frag)): [\w$]+/gm,
    "$1: ''",
  ],
  [
    /^(\t(?:shadowmap_pars|shadowmask_pars|cube_uv_reflection|iridescence_pars|envmap_physical_pars)_fragment): [\w$]+/gm,
    "$1: ''",
  ],
];

/** No game saves or loads a scene, and a bundler cannot drop methods. */
const CORE_CUTS: readonly Cut[] = [[/^\t(?:to|from)JSON\(.*\) \{\n[\s\S]*?^\t\}/gm, '']];

/**
 * Builds games without three's headsets, shadow maps, post-processing, morph targets, environment maps and
 * scene files. A game that needs one must take its cut out of here.
 */
export const leanThree: Plugin = {
  name: 'lean-three',
  apply: 'build',
  transform: {
    filter: { id: /three\.(module|core)\.js$/ },
    handler(code: string, id: string): string {
      let lean = code;
      for (const [use, replacement] of id.endsWith('core.js') ? CORE_CUTS : RENDERER_CUTS) {
        if (lean.search(use) < 0) this.error(`This version of three has no ${use.source}.`);
        lean = lean.replace(use, replacement);
      }
      return lean;
    },
  },
};
