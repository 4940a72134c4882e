export type { BoosterLooks } from './boosters/booster-looks';
export { addBackdrop } from './picture/art/backdrop';
export { clipped, cutStone, type Outline, polygon, stoneGeometry } from './picture/art/cut-stone';
export { gemMaterials } from './picture/art/gem-materials';
export { glossy, withGlow } from './picture/art/glossy';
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
