// tween.js cannot be tree-shaken, so it has a module to itself, which a bundler leaves out unless it is used.
export { Easing } from '@tweenjs/tween.js';
