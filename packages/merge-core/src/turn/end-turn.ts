import type { Step } from '@puzzle/engine';
import type { OpenEvent } from '../event';
import { type City, type OpenState, stateOf } from '../state';

/** The step from `before` to `city`, with the events that tell of its goals and its end. */
export function endTurn(before: OpenState, city: City, events: OpenEvent[]): Step<OpenState, OpenEvent> {
  const state = stateOf(city);
  for (let goal = 0; goal < state.goals.length; goal++) {
    const { left } = state.goals[goal];
    if (left !== before.goals[goal].left) events.push({ type: 'progressed', goal, left });
  }
  if (state.ending) events.push({ type: 'ended', score: state.score });
  return { state, events };
}
