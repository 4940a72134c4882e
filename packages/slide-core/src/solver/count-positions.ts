import { notAState, ok, type Result } from '@puzzle/engine';
import { isState, type State } from '../state';
import { MAX_SIZE } from './lane-table';
import { countReachable } from './large/count-reachable';
import { limitFor } from './large/position-tree';
import { Traffic } from './large/traffic';
import { Layout } from './layout';
import { overLimit, readLimit, type SearchOptions } from './limit';
import { PositionQueue } from './position-queue';
import { OVER_LIMIT, search } from './search';

/**
 * How many positions slides can reach, the present one included. A win does not stop the count: it takes in
 * won positions and those beyond them, so it is the same from every position counted.
 */
export function countPositions(state: State, options: SearchOptions = {}): Result<number> {
  if (!isState(state)) return notAState(state);
  const limit = readLimit(options);
  if (!limit.ok) return limit;
  if (state.size > MAX_SIZE) {
    const maxStates = limitFor(state, limit.value);
    const count = countReachable(new Traffic(state), maxStates);
    return count > maxStates ? overLimit(maxStates) : ok(count);
  }
  const layout = new Layout(state);
  const queue = new PositionQueue();
  layout.addStart(queue, state);
  return search(layout, queue, limit.value, 'all') === OVER_LIMIT ? overLimit(limit.value) : ok(queue.length);
}
