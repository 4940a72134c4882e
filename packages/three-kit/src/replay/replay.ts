import { fail, type GameRecord, type GameState, ok, type Result, type Step } from '@puzzle/engine';
import type { AnyRules, Deal } from '../play/game';

/** A game to watch. */
export interface Replay {
  readonly deal: Deal<unknown>;
  readonly record: GameRecord;
  /** The position before each move, and the last one, each with the events that led to it. */
  readonly steps: readonly Step<GameState, unknown>[];
  /** Who played it, where that is known. Anybody can choose one, so it is only ever shown as text. */
  readonly name?: string;
}

/** Twice what a ranking server takes by default. */
const MAX_REPLAY_MOVES = 10_000;

/** Plays a record through, so that nothing is shown of one that the rules refuse. */
export function replayOf(rules: AnyRules, deal: Deal<unknown>, record: GameRecord, name?: string): Result<Replay> {
  if (record.moves.length > MAX_REPLAY_MOVES) return fail('too-large', `record.moves has over ${MAX_REPLAY_MOVES}`);
  const start = rules.replay({ ...record, moves: [] });
  if (!start.ok) return start;
  const steps: Step<GameState, unknown>[] = [{ state: start.value, events: [] }];
  for (const [index, move] of record.moves.entries()) {
    const step = rules.apply(steps[index].state, move);
    if (!step.ok) return step;
    steps.push(step.value);
  }
  return ok({ deal: { ...deal, scoreToBeat: undefined }, record, steps, name });
}
