/** The most moves that earn three stars, and two. */
export const starLimits = (optimum: number): { three: number; two: number } => ({
  three: optimum + Math.floor(optimum / 10),
  two: optimum + Math.max(3, Math.ceil(optimum / 2)),
});

const hinted = (aids: readonly string[]): boolean => aids.includes('hint');

/** What a win earns. With no known optimum, one star. */
export function starsFor(moves: number, optimum: number | undefined, aids: readonly string[]): number {
  if (optimum === undefined) return 1;
  const { three, two } = starLimits(optimum);
  if (moves <= three && !hinted(aids)) return 3;
  return moves <= two ? 2 : 1;
}

export const isPerfect = (moves: number, optimum: number | undefined, aids: readonly string[]): boolean =>
  moves === optimum && !hinted(aids);
