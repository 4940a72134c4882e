import type { OpenEvent, OpenPiece, Fall as PieceFall } from '@puzzle/match3-core';

// The games use propellers, taps and plug-ins, so the view knows the core's open types alone, under their short names.
export type {
  Action,
  Booster,
  Color,
  Direction,
  Milestone,
  Move,
  OpenCell as Cell,
  OpenConfig as Config,
  OpenEffect as Effect,
  OpenEvent as Event,
  OpenGoalProgress as GoalProgress,
  OpenPiece as Piece,
  OpenSpecial as Special,
  OpenState as State,
  Place,
  Tap,
  Waypoint,
} from '@puzzle/match3-core';

export type EventOf<Type extends OpenEvent['type']> = Extract<OpenEvent, { type: Type }>;

export type Fall = PieceFall<OpenPiece>;
