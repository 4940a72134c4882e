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
export type { Action, Booster, BoosterAction, Boosters, Move, Stop, Tap } from './action';
export { legalActions, legalMoves } from './apply';
export { type BoardRules, createBoardRules, type RulesOptions } from './board-rules';
export type { Bot, CustomBot, OpenBot } from './bots/bot';
export { BOT_NAMES, type BotName } from './bots/create-bot';
export type { Cell, OpenCell } from './cell';
export { formatBoard } from './cells';
export type {
  Arrival,
  Config,
  Goal,
  Milestones,
  OpenArrival,
  OpenConfig,
  OpenGoal,
  OpenReward,
  Reward,
  Scoring,
} from './config/config';
export { createRules, type OpenRules } from './create-rules';
export type { ErrorCode } from './error-code';
export type {
  Effect,
  Ending,
  Event,
  Fall,
  Milestone,
  Obstacle,
  OpenEffect,
  OpenEnding,
  OpenEvent,
  OpenShape,
  Placed,
  Shape,
  Waypoint,
} from './event';
export type { Pack, PackLevel } from './pack/pack';
export {
  COLORS,
  type Color,
  type Direction,
  type OpenPiece,
  type OpenSpecial,
  type Piece,
  type Place,
  type Special,
} from './piece';
export {
  apply,
  cells,
  checkLevel,
  configKey,
  create,
  createBot,
  deserialize,
  parsePack,
  replay,
  simulate,
  tune,
} from './plain-api';
export { hint } from './plain-hint';
export { createPlayRules, type PlayRules } from './play-rules';
export { countToken } from './plug-in/count-token';
export type { AnyMechanic, Chance, Game, GameView, Hit, Layer, MatchMade, Mechanic, Token } from './plug-in/mechanic';
export { rules } from './rules';
export { serialize } from './save';
export { RULES, VERSION } from './stamp';
export { arrivalsLeft, type GoalProgress, type OpenGoalProgress, type OpenState, rankOf, type State } from './state';
export type { ContractOptions, ContractReport } from './tools/check-contract';
export { difficultyCurve, type LevelReport, type PackReport } from './tools/difficulty-curve';
export type { LiveBoard } from './tools/play-events';
export type { Problem } from './tools/problem';
export type { SimulateOptions, Simulation } from './tools/simulate';
export type { TuneOptions, Tuning } from './tools/tune';
