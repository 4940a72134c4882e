export {
  type BoardText,
  type Fault,
  type GameRecord,
  type Rank,
  type Result,
  type Status,
  type Step,
  unwrap,
} from '@puzzle/engine';
export { type BoardParts, boardFrom } from './board-from';
export { type Cell, cells, formatBoard, vehicles, walls } from './cells';
export { type HardestPosition, hardestPosition } from './cluster/hardest-position';
export { type Config, configKey } from './config';
export type { ErrorCode } from './error-code';
export { generate, type Puzzle } from './generator/generate';
export type { GenerateOptions } from './generator/options';
export { type Grade, grade } from './grade/grade';
export { GRADES, type GradeName } from './grade/scale';
export type { Exit } from './lot';
export { apply, type Event, legalMoves, type Move } from './move';
export type { Notation } from './notations/draft';
export { type BoardReading, type ParseOptions, parseBoards, readBoards } from './notations/parse-boards';
export { replay } from './replay';
export { rules } from './rules';
export { deserialize, serialize } from './save';
export { type SlideRange, slideRange } from './slide-range';
export { countPositions } from './solver/count-positions';
export type { SearchOptions } from './solver/limit';
export { type SolveOptions, solve } from './solver/solve';
export { RULES, VERSION } from './stamp';
export { create, rankOf, type State } from './state';
export type { Place, Vehicle } from './vehicle';
