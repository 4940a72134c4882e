/**
 * Whether a search needs the slides that leave a vehicle on the cells from `first` to `last` of its lane. `own` has
 * a bit for each cell of the lane that no other vehicle can ever cover.
 *
 * A vehicle that could go on to such a cell may as well do so, since it is then in the way of no more than before.
 * Where two places are as good as each other, the one further right or down is kept.
 */
export function isWorthStopping(first: number, last: number, own: number): boolean {
  const isBetterAhead = (own >> (last + 1)) & 1;
  const isBetterBehind = ((own << 1) >> first) & ~(own >> last) & 1;
  return !isBetterAhead && !isBetterBehind;
}
