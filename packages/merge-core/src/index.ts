export {
  type BoardText,
  type Fault,
  type GameRecord,
  type Quantiles,
  type Rank,
  type Result,
  type Status,
  type Step,
  unwrap,
} from '@puzzle/engine';
export { BOT_NAMES, type Bot, type BotName, createBot, hint } from './bots/bots';
export { type SimulateOptions, type Simulation, simulate } from './bots/simulate';
export { type Cell, cells, formatBoard } from './cells';
export { type Config, configKey, type Odds, type Settings } from './config';
export { create } from './create';
export type { ErrorCode } from './error-code';
export type { Event, Site } from './event';
export { apply, legalMoves, type Move } from './move';
export { type Preview, preview } from './preview';
export { replay } from './replay';
export { rules } from './rules';
export { deserialize, serialize } from './save';
export { RULES, VERSION } from './stamp';
export { type Building, type Place, rankOf, type State } from './state';
