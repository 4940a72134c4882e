export const GRADE_SIZE = 600;

/** A graded level's place, both counted from 0. */
export interface GradePlace {
  readonly grade: number;
  readonly index: number;
}

/** Permanent, as is each level's place in its pack. */
export const gradeLevelId = (grade: number, index: number): string => `grade-${grade + 1}-${index + 1}`;

export function placeIn(id: string, gradeCount: number): GradePlace | undefined {
  const [, grade, number] = /^grade-([1-9])-([1-9]\d*)$/.exec(id)?.map(Number) ?? [];
  return grade <= gradeCount && number <= GRADE_SIZE ? { grade: grade - 1, index: number - 1 } : undefined;
}
