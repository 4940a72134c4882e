export { CellGrid, type CellGridOptions, type Place, samePlace } from './board/cell-grid';
export { type Gesture, type PointerHandlers, trackPointer } from './board/track-pointer';
export { type Caption, Captions } from './captions';
export { type AnyGame, Community, type CommunityOptions, type Ranking } from './community';
export { Kit, type KitEffect, type KitOptions, startKit } from './kit';
export { Easing, Motion, type TweenOptions } from './motion/motion';
export { Particles } from './motion/particles';
export { type Burst, type Particle, Swarm } from './motion/swarm';
export { type Notice, Notices } from './notices';
export { Campaign } from './play/campaign';
export { dateInWords, dateOf, entryOn, seedOn, streakOf, today } from './play/daily';
export { type Catalogue, type FirstDeal, firstDeal } from './play/first-deal';
export { type Link, leaveLink, readLink } from './play/link';
export { type Deal, type Game, type Outcome, Session, type SessionOptions } from './play/session';
export { type Best, type BestGame, type DailyBest, mergeProgress, type ProgressData } from './saves/merge-progress';
export { Progress } from './saves/progress';
export { type Preferences, type QualityChoice, Settings } from './saves/settings';
export { Vault, type VaultFault } from './saves/vault';
export { Batch } from './stage/batch';
export { type DecalStyle, Decals, type Footprint } from './stage/decals';
export type { StageCamera } from './stage/fit-camera';
export type { Quality } from './stage/governor';
export {
  type BoxOptions,
  ModelBuilder,
  type PartOptions,
  type Placement,
  paintable,
  type Triple,
} from './stage/model-builder';
export { paintedTexture } from './stage/painted-texture';
export { type PortraitOptions, portrait } from './stage/portrait';
export { type FrameListener, type ScreenPoint, Stage, type StageOptions } from './stage/stage';
export { traceShadow } from './stage/trace-shadow';
