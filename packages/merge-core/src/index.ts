export {
  type BoardText,
  type Fault,
  type GameRecord,
  type Quantiles,
  type Rank,
  type Rate,
  type Result,
  type Status,
  type Step,
  unwrap,
} from '@puzzle/engine';
export { BOT_NAMES, type Bot, type BotName, createBot, hint, type OpenBot } from './bots/bots';
export type { Building, Cell, OpenBuilding, OpenCell, Place } from './cell';
export { formatBoard } from './cells';
export type { Chain, Config, Goal, Odds, OpenConfig, OpenOdds, OpenSettings, Settings } from './config/config';
export { configKey } from './config/config-key';
export type { ErrorCode } from './error-code';
export type { Event, OpenEvent, OpenSite, Site } from './event';
export type { GoalProgress } from './goals';
export type { Move, OpenMove } from './move';
export { apply, cells, create, deserialize, legalMoves, preview, replay } from './narrow-types';
export { type Pack, type PackLevel, parsePack } from './pack';
export type { Piece } from './piece';
export type { OpenPreview, Preview } from './preview';
export { openRules, rules } from './rules';
export { serialize } from './save';
export { RULES, VERSION } from './stamp';
export { type Ending, type OpenState, rankOf, type State } from './state';
export { checkLevel, type Problem } from './tools/check-level';
export type { CustomBot } from './tools/play-runs';
export { type SimulateOptions, type Simulation, simulate } from './tools/simulate';
export { type TuneOptions, type Tuning, tune } from './tools/tune';
