export { addBackdrop } from './art/backdrop';
export { clipped, cutStone, type Outline, polygon, stoneGeometry } from './art/cut-stone';
export { gemMaterials } from './art/gem-materials';
export { glossy, withGlow } from './art/glossy';
export { startMatch3 } from './start';
export type {
  BoardStyle,
  GemLook,
  Match3Kit,
  PropLook,
  PropName,
  Scene,
  SceneFrame,
  Subject,
  Theme,
  ThemeWords,
} from './theme';
