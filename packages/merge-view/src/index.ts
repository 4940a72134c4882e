export { startMerge } from './start';
export type { Scene, SceneTools, Theme, TierLook } from './theme';
