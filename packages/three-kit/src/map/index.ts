export { ChapterMap, type ChapterMapProps } from './chapters/chapter-map';
export type { MapArt, MapScene } from './chapters/map-art';
export { type ExtraStop, placeAt } from './chapters/map-layout';
export { useDownload } from './chapters/use-download';
export { darker, lighter, mix } from './colors';
export { furnish, type Placed, type Roadside } from './furnish';
export { moveAlongRoad, strideOf } from './map-keys';
export { MapLevel, type MapLevelProps } from './map-level';
export { Marker, markerPlace, markerTurn } from './marker';
export { mirrorPath } from './mirror-path';
export {
  GROUND_HEIGHT,
  type Point,
  roadPath,
  SCENE_HEIGHT,
  type Side,
  sideOf,
  spreadAt,
  stopsOnRoad,
  VISTA_HEIGHT,
} from './road';
export { boardwalk, carpet, litWay, paving } from './road-surfaces';
export { arch, circle, fromStep, type Part, Sketch, spaced, svgUrl } from './sketch';
export { beam, cloud, clouds, firework, moon, motes, mountains, sky, skyline, sparkle, stars, sun } from './skies';
export { crate, garland, tuft } from './things';
export { useInView } from './use-in-view';
export { useSceneSize } from './use-scene-size';
export { water } from './water';
