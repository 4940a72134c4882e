export {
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
export { apply, legalMoves } from './apply';
export type { Bot } from './bots/bot';
export { BOT_NAMES, type BotName, createBot } from './bots/create-bot';
export { hint } from './bots/hint';
export { type Cell, cells, formatBoard } from './cells';
export type { Arrival, Config, Goal, Milestones, Reward, Scoring } from './config/config';
export { configKey } from './config/config-key';
export { create } from './create';
export type { ErrorCode } from './error-code';
export type { Effect, Ending, Event, Fall, Milestone, Obstacle, Placed, Shape, Waypoint } from './event';
export type { Move } from './move';
export { parsePack } from './pack/parse-pack';
export type { Pack, PackLevel } from './pack/schema';
export { COLORS, type Color, type Direction, type Piece, type Place, type Special } from './piece';
export { replay } from './replay';
export { rules } from './rules';
export { deserialize, serialize } from './save';
export { RULES, VERSION } from './stamp';
export { type GoalProgress, rankOf, type State } from './state';
export { checkLevel } from './tools/check-level';
export { difficultyCurve, type LevelReport, type PackReport } from './tools/difficulty-curve';
export type { Problem } from './tools/problem';
export { type SimulateOptions, type Simulation, simulate } from './tools/simulate';
