import type { GoalProgress } from '../rules-types';

/** Where each star stands along the meter. */
export const STAR_PLACES = [0.44, 0.72, 1] as const;

export const shareBetween = (score: number, from: number, to: number): number =>
  Math.max(0, Math.min(1, to > from ? (score - from) / (to - from) : 1));

/**
 * How full the star meter is, from 0 to 1. A loss earns no star whatever its score, so the goals lead up to the first
 * star, and the score counts only once they are all met.
 */
export function meterShare(
  goals: readonly Pick<GoalProgress, 'left' | 'target'>[],
  score: number,
  [two, three]: readonly [number, number],
): number {
  const [first, second, third] = STAR_PLACES;
  if (goals.some(({ left }) => left > 0)) {
    const done = goals.reduce((sum, { left, target }) => sum + shareBetween(target - left, 0, Math.max(1, target)), 0);
    return (first * done) / goals.length;
  }
  if (score >= three) return third;
  return score < two
    ? first + (second - first) * shareBetween(score, 0, two)
    : second + (third - second) * shareBetween(score, two, three);
}
