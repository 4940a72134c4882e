import { fail, notAState, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { facingRight, turnedBack } from '../facing-right';
import { EMPTY, gridOf, heroOf, type Lot, WALL } from '../lot';
import type { Move } from '../move';
import { rangeIn } from '../slide-range';
import { isState, type State } from '../state';
import { shifted } from '../vehicle';
import { MAX_SIZE } from './lane-table';
import { Layout } from './layout';
import { limitOf, limitShape, overLimit, type SearchOptions } from './limit';
import { PositionQueue } from './position-queue';
import { EXHAUSTED, OVER_LIMIT, search } from './search';

export interface SolveOptions extends SearchOptions {
  /** With `false`, a short solution will do, which a large board gives far sooner than the shortest. */
  readonly optimal?: boolean;
}

const optionsSchema = z.strictObject({ ...limitShape, optimal: z.optional(z.boolean()) });

/** What stands between the hero and the exit, cell by cell. */
function wayOut(lot: Lot): string[] {
  const { row, col, length } = heroOf(lot);
  return gridOf(lot).slice(row * lot.cols + col + length, (row + 1) * lot.cols);
}

/** What can never leave the hero's way, if anything. */
function findFixedBlocker(lot: Lot): string | undefined {
  const way = wayOut(lot);
  if (way.includes(WALL)) return 'a wall';
  const ahead = lot.vehicles.find(({ id, axis }) => axis === 'horizontal' && way.includes(id));
  return ahead && `vehicle ${ahead.id}, which cannot leave its lane,`;
}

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

function shortestWin(state: State, queue: PositionQueue, maxStates: number): Result<readonly Move[]> {
  const layout = new Layout(state);
  const starts = freeStarts(state);
  for (const { lot } of starts) layout.addStart(queue, lot);
  const clearStart = starts.findIndex(({ lot }) => wayOut(lot).every((cell) => cell === EMPTY));
  const clear = clearStart >= 0 ? clearStart : search(layout, queue, maxStates, 'way-out');
  if (clear === OVER_LIMIT) return overLimit(maxStates);
  if (clear === EXHAUSTED) return fail('unsolvable', "the board cannot be solved: no moves clear the hero's way");

  const path = queue.pathTo(clear);
  const moves = [...starts[path[0]].slides];
  for (const index of path.slice(1)) moves.push(layout.moveTo(queue, index));
  const driven = moves.reduce((sum, { piece, by }) => (piece === state.hero ? sum + by : sum), 0);
  moves.push({ piece: state.hero, by: wayOut(state).length - driven });
  return ok(moves);
}

/** Shared by all calls, and empty between them. Most searches are so short that making tables is much of their cost. */
let scratch: PositionQueue | undefined;

/**
 * The slides that win with the lowest final `state.moves`, and among those the fewest slides.
 * Fails with `unsolvable`, or with `state-limit` when it cannot tell within `maxStates` positions.
 */
export function solve(state: State, options: SolveOptions = {}): Result<readonly Move[]> {
  if (!isState(state)) return notAState(state);
  const checked = validate(optionsSchema, options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  const maxStates = limitOf(checked.value);
  if (state.status === 'won') return ok([]);
  const turned = facingRight(state);
  const blocker = findFixedBlocker(turned);
  if (blocker) return fail('unsolvable', `the board cannot be solved: ${blocker} stands between the hero and the exit`);
  if (state.size > MAX_SIZE) return overLimit(maxStates);
  scratch ??= new PositionQueue();
  try {
    const moves = shortestWin(turned, scratch, maxStates);
    return moves.ok && turned !== state ? ok(moves.value.map((move) => turnedBack(state, move))) : moves;
  } finally {
    scratch.clear();
  }
}
