/** Easiest first. */
export const GRADES = ['Beginner', 'Intermediate', 'Advanced', 'Expert', 'Grand Master'] as const;

export type GradeName = (typeof GRADES)[number];

/** The lowest difficulty of each grade. */
export const FLOORS: readonly number[] = [0, 11, 18, 26, 34];

export const gradeAt = (difficulty: number): GradeName => GRADES[FLOORS.findLastIndex((floor) => difficulty >= floor)];
