import { notAState, ok, type Result } from '@puzzle/engine';
import { withCluster } from '../cluster/cluster';
import { laneBoardOf } from '../cluster/lane-board';
import { LANE_CELLS } from '../cluster/lanes';
import type { Lot } from '../lot';
import { readLimit, type SearchOptions } from '../solver/limit';
import { solve } from '../solver/solve';
import { VERSION } from '../stamp';
import { isState, type State, stateOf } from '../state';
import { blockingDepth } from './blocking-depth';
import { type Course, followSolution, type MovesLeft } from './follow-solution';
import { standardForm } from './orientation';
import { type GradeName, gradeAt } from './scale';

export interface Grade extends Course {
  readonly grade: GradeName;
  /** From 0 up, to one decimal place. */
  readonly difficulty: number;
  /** The optimum. */
  readonly moves: number;
  /** The length of the chain "the hero waits for B, which waits for C". */
  readonly blockingDepth: number;
}

/** Past this many positions, solving each slide's outcome is quicker than measuring them all. */
const MOST_MEASURED = 60_000;

const bySolving =
  (options: SearchOptions): MovesLeft =>
  (lot) => {
    const solution = solve(stateOf(lot, VERSION), options);
    return solution.ok ? ok(solution.value.length) : solution;
  };

function courseOf(lot: Lot, moves: number, options: SearchOptions): Result<Course> {
  return withCluster((cluster) => {
    const limit = Math.min(MOST_MEASURED, options.maxStates ?? MOST_MEASURED);
    if (lot.size > LANE_CELLS || !cluster.explore(laneBoardOf(lot), limit)) {
      return followSolution(lot, moves, bySolving(options));
    }
    cluster.measure();
    return followSolution(lot, moves, (position) => ok(cluster.movesAt(cluster.indexOf(laneBoardOf(position)))));
  });
}

/**
 * How hard a position is for a person, as the start of a new game. Turning, mirroring or renaming a board keeps
 * its grade. It fails as `solve` does, and `maxStates` bounds each of its searches.
 */
export function grade(state: State, options: SearchOptions = {}): Result<Grade> {
  if (!isState(state)) return notAState(state);
  const limit = readLimit(options);
  if (!limit.ok) return limit;
  const lot = standardForm(state);
  const optimum = bySolving(options)(lot);
  if (!optimum.ok) return optimum;
  const moves = optimum.value;
  const course = courseOf(lot, moves, options);
  if (!course.ok) return course;
  const { awayMoves } = course.value;
  const helpfulShare = Math.round(course.value.helpfulShare * 100) / 100;
  const depth = blockingDepth(lot);
  const difficulty = Math.round((moves * (1.25 - helpfulShare) + awayMoves + depth / 2) * 10) / 10;
  return ok({ grade: gradeAt(difficulty), difficulty, moves, awayMoves, blockingDepth: depth, helpfulShare });
}
