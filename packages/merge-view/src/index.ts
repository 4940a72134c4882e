export { WANDERER_TURN } from './board/board-state';
export { Layout } from './picture/layout';
export { LIGHT_SHADER, type Light, SURFACE } from './picture/light';
export { startMerge } from './start';
export type { Landscape, Scene, SceneTools, Theme, TierLook } from './theme';
