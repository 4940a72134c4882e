export { type DistrictArt, STRIP_HEIGHT, type TownArt } from './map/town-art';
export { startSlide } from './start';
export {
  BOARD_REACH,
  type Exit,
  type Look,
  type Scene,
  type SceneTools,
  type Theme,
  type ThemeWords,
  type VehicleMaker,
} from './theme';
