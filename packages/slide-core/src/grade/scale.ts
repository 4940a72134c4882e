/** Easiest first. */
export const GRADES = ['Beginner', 'Intermediate', 'Advanced', 'Expert', 'Grand Master'] as const;

export type GradeName = (typeof GRADES)[number];

/** The lowest difficulty of each grade. */
export const FLOORS: readonly number[] = [0, 12, 20, 29, 39];

export const gradeAt = (difficulty: number): GradeName => GRADES[FLOORS.findLastIndex((floor) => difficulty >= floor)];
