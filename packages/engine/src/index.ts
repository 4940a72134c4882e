export { canonicalJson } from './canonical';
export { jsonError } from './json-error';
export { mix, Random } from './random';
export { replayWith } from './replay';
export { type Failure, type Fault, fail, ok, type Result, unwrap } from './result';
export type { GameRecord, GameState, Rank, Rules, Status, Step } from './rules';
export { checkStamp, readSave, type Stamp } from './save';
export { type Quantiles, quantilesOf, type Rate, wilson } from './statistics';
export { checkSeed, parseJson, validate } from './validate';
