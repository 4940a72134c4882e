import { GRADES, grade, type State } from '@puzzle/slide-core';
import { anyRoute, shortestRoute } from '../../play/routes';

/** Grading may search again for each slide, so a board that needs more positions than this goes without. */
const MAX_GRADED = 20_000;

/** What is known of a board. An `unproved` one has `moves` if some solution was found. */
export interface Verdict {
  readonly kind: 'unknown' | 'won' | 'unsolvable' | 'solvable' | 'unproved';
  readonly moves?: number;
  /** Of a board that is `solvable`, from 0. */
  readonly grade?: number;
  readonly done: boolean;
}

/** Gives each verdict as it is reached. Only the last is `done`. */
export function* judge(state: State, maxStates?: number): Generator<Verdict> {
  if (state.status === 'won') return yield { kind: 'won', done: true };
  const shortest = shortestRoute(state, maxStates);
  if (shortest.ok) {
    const graded = grade(state, { maxStates: MAX_GRADED });
    const moves = shortest.value.length;
    return yield {
      kind: 'solvable',
      moves,
      grade: graded.ok ? GRADES.indexOf(graded.value.grade) : undefined,
      done: true,
    };
  }
  if (shortest.error.code === 'unsolvable') return yield { kind: 'unsolvable', done: true };
  yield { kind: 'unproved', done: false };
  const route = anyRoute(state);
  if (route.ok) yield { kind: 'unproved', moves: route.value.length, done: true };
  else yield { kind: route.error.code === 'unsolvable' ? 'unsolvable' : 'unproved', done: true };
}
