/** Every `error.code` that this package gives. A later release may add more, so `Fault.code` is any string. */
export type ErrorCode =
  | 'bot-failed'
  | 'game-over'
  | 'illegal-move'
  | 'invalid-board'
  | 'invalid-config'
  | 'invalid-move'
  | 'invalid-options'
  | 'invalid-pack'
  | 'invalid-record'
  | 'invalid-save'
  | 'invalid-seed'
  | 'invalid-state'
  | 'invalid-version'
  | 'too-few-jokers'
  | 'unsupported-version'
  | 'wrong-rules';
