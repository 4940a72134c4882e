export { darker, lighter, mix } from './drawing/colors';
export { mirrorPath } from './drawing/mirror-path';
export { arch, circle, fromStep, type Part, type Sketch, spaced } from './drawing/sketch';
export type { MapArt, MapScene } from './map-art';
export * from './parts/grounds';
export * from './parts/roads';
export * from './parts/skies';
export * from './parts/things';
