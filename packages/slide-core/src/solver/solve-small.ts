import { EMPTY, gridOf, type Lot } from '../lot';
import type { Move } from '../move';
import { rangeIn } from '../slide-range';
import type { State } from '../state';
import { shifted } from '../vehicle';
import { Layout } from './layout';
import { PositionQueue } from './position-queue';
import { quickSearch } from './quick-search';
import { EXHAUSTED, OVER_LIMIT, search } from './search';
import type { NoSolution, Route, Verdict } from './verdict';
import { wayOut } from './way-out';

interface Start {
  readonly lot: Lot;
  readonly slides: readonly Move[];
}

/** The positions that cost no move. The present one is first, so it wins ties and no slide is wasted. */
function freeStarts(state: State): Start[] {
  const starts: Start[] = [{ lot: state, slides: [] }];
  const last = state.vehicles.find(({ id }) => id === state.lastPiece);
  if (!last) return starts;
  const { min, max } = rangeIn(gridOf(state), state, last);
  for (let by = min; by <= max; by++) {
    const vehicles = state.vehicles.map((vehicle) => (vehicle === last ? shifted(last, by) : vehicle));
    if (by !== 0) starts.push({ lot: { ...state, vehicles }, slides: [{ piece: last.id, by }] });
  }
  return starts;
}

function fullSearch(layout: Layout, starts: readonly Lot[], maxStates: number): Route | NoSolution {
  const queue = new PositionQueue();
  for (const lot of starts) layout.addStart(queue, lot);
  const clear = search(layout, queue, maxStates, 'way-out');
  if (clear === OVER_LIMIT) return 'over-limit';
  if (clear === EXHAUSTED) return 'unsolvable';
  const [start, ...path] = queue.pathTo(clear);
  return { start, moves: path.map((index) => layout.moveTo(queue, index)) };
}

function routeToClear(state: State, starts: readonly Lot[], maxStates: number): Route | NoSolution {
  const start = starts.findIndex((lot) => wayOut(lot).every((cell) => cell === EMPTY));
  if (start >= 0) return { start, moves: [] };
  const layout = new Layout(state);
  return quickSearch(layout, starts, maxStates) ?? fullSearch(layout, starts, maxStates);
}

/** The best win by breadth-first search, on a board of up to 8×8 whose exit is on the right. */
export function solveSmall(state: State, maxStates: number): Verdict {
  const starts = freeStarts(state);
  const route = routeToClear(
    state,
    starts.map(({ lot }) => lot),
    maxStates,
  );
  if (typeof route === 'string') return route;
  const moves = [...starts[route.start].slides, ...route.moves];
  const driven = moves.reduce((sum, { piece, by }) => (piece === state.hero ? sum + by : sum), 0);
  moves.push({ piece: state.hero, by: wayOut(state).length - driven });
  return moves;
}
