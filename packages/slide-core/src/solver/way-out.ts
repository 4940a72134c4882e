import { gridOf, heroOf, type Lot, WALL } from '../lot';

/** What stands between the hero and the exit, cell by cell. */
export function wayOut(lot: Lot): string[] {
  const { row, col, length } = heroOf(lot);
  return gridOf(lot).slice(row * lot.cols + col + length, (row + 1) * lot.cols);
}

/** What can never leave the hero's way, if anything. */
export function findFixedBlocker(lot: Lot): string | undefined {
  const way = wayOut(lot);
  if (way.includes(WALL)) return 'a wall';
  const ahead = lot.vehicles.find(({ id, axis }) => axis === 'horizontal' && way.includes(id));
  return ahead && `vehicle ${ahead.id}, which cannot leave its lane,`;
}
