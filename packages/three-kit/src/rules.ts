// What a rules core is made of. Nothing here needs a DOM.
export {
  type Failure,
  type Fault,
  fail,
  type GameRecord,
  type GameState,
  ok,
  parseJson,
  Random,
  type Rank,
  type Result,
  type Rules,
  replayWith,
  type Status,
  type Step,
  splitBoard,
  unwrap,
} from '@puzzle/engine';
