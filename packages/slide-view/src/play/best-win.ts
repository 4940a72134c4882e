import { dateOf, type Progress } from '@puzzle/three-kit';
import { GradeProgress } from '../grades/grade-progress';
import type { Level } from './levels';

/** The moves of the player's best win on a level of any kind. */
export const bestMoves = (progress: Progress, { id, grade, indexInGrade = 0 }: Level): number | undefined =>
  grade === undefined ? progress.bestScore(id) : new GradeProgress(progress).bestMoves(grade, indexInGrade);

export function starsWon(progress: Progress, { id, grade, indexInGrade = 0 }: Level): number {
  if (grade !== undefined) return new GradeProgress(progress).stars(grade, indexInGrade);
  return (progress.best(id) ?? progress.data.dailies?.[dateOf(id) ?? ''])?.stars ?? 0;
}
