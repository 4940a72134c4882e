export type { Content, DealLink } from './app/content';
export { GameApp, type GameAppOf } from './app/game-app';
export { type GameIdentity, type GameOptions, openGame } from './app/open-game';
export { CellGrid, type CellGridOptions, type Place, samePlace } from './board/cell-grid';
export type { Controls } from './board/controls';
export { type Gesture, type PointerHandlers, trackPointer } from './board/track-pointer';
export { Community } from './community';
export { Kit, type KitEffect, type KitOptions, startKit } from './kit';
export { Ease } from './motion/ease';
export { Easing } from './motion/easing';
export { Motion, type TweenOptions } from './motion/motion';
export { Particles } from './motion/particles';
export { type Burst, type Particle, Swarm } from './motion/swarm';
export type { CommunityOptions, Ranking } from './online/community-base';
export { type Caption, Captions } from './page/captions';
export { type Notice, Notices } from './page/notices';
export { OnDemand } from './page/on-demand';
export { packText, unpackText } from './page/packed-text';
export { saveFile, saveJsonFile } from './page/save-file';
export { type Detour, Screens } from './page/screens';
export { type Tip, Tips } from './page/tips';
export type { BoardView } from './play/board-view';
export { Campaign } from './play/campaign';
export { dateOf, daysBefore, entryOn, isDate, seedOn, today } from './play/daily';
export { type Catalogue, type FirstDeal, firstDeal } from './play/first-deal';
export type { AnyGame, Deal, Game, Help, Outcome } from './play/game';
export { type Link, leaveLink, readLink } from './play/link';
export { type ChapterOutline, chapterName, chaptersOf, levelName, levelsIn, type Packs } from './play/packs';
export { type PlayOptions, Session, type SessionOf, type SessionOptions } from './play/session';
export { streakOf, streaksOf } from './play/streaks';
export { TurnController, type TurnOptions, type TurnSurroundings } from './play/turn-controller';
export { bestDailyGame } from './saves/daily-games';
export {
  type Best,
  type BestGame,
  type DailyBest,
  type DailyGames,
  mergeProgress,
  type ProgressData,
} from './saves/merge-progress';
export { Progress } from './saves/progress';
export { type AnimationSpeed, type Preferences, type QualityChoice, Settings } from './saves/settings';
export { Vault, type VaultFault } from './saves/vault';
export type { Quality } from './stage/auto-quality';
export { Batch } from './stage/batch';
export { type DecalStyle, Decals, type Footprint } from './stage/decals';
export type { StageCamera } from './stage/fit-camera';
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
export { type PortraitSubject, Portraits } from './stage/portraits';
export { type FrameListener, type ScreenPoint, Stage, type StageOptions } from './stage/stage';
export { traceShadow } from './stage/trace-shadow';
export { dateInWords, joinPhrases } from './words/format';
export { type Catalogues, i18n } from './words/i18n';
export type { Languages } from './words/languages';
export { type Message, translate, translateData } from './words/message';
