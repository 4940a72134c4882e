/** A random number from `-most` to `most`. */
export const vary = (most: number): number => (Math.random() * 2 - 1) * most;
