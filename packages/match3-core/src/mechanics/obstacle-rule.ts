import type { HitContext } from '../turn/hit-context';

/** How something that stands on a cell answers a wave. It takes the hit for any piece or tile under it. */
export interface ObstacleRule {
  /** Whether a match on a neighbouring cell hits it, as a blast does. */
  readonly hitByAdjacentMatch: boolean;
  hit(wave: HitContext, cell: number): void;
}
