export {
  arch,
  beam,
  circle,
  cloud,
  clouds,
  crate,
  darker,
  firework,
  fromStep,
  garland,
  lighter,
  mirrorPath,
  mix,
  moon,
  motes,
  mountains,
  type Part,
  type Sketch,
  sky,
  skyline,
  spaced,
  sparkle,
  stars,
  sun,
  tuft,
} from '@puzzle/three-kit/map';
export type { MapArt, MapScene } from './map-art';
export * from './parts/grounds';
export * from './parts/roads';
export * from './parts/things';
