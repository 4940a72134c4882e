import { BLOCK, CHAINED, GROWTH, ICE, KIND } from '../board/code';
import type { Wave } from '../turn/wave';
import { block } from './block';
import { chain } from './chain';
import { growth } from './growth';
import { ice } from './ice';

/** How something that stands on a cell answers a wave. It takes the hit for any piece or tile under it. */
export interface ObstacleRule {
  /** Whether a match on a neighbouring cell hits it, as a blast does. */
  readonly feelsMatches: boolean;
  hit(wave: Wave, cell: number): void;
}

export function obstacleOn(code: number): ObstacleRule | undefined {
  if (code & CHAINED) return chain;
  switch (code & KIND) {
    case BLOCK:
      return block;
    case ICE:
      return ice;
    case GROWTH:
      return growth;
    default:
      return undefined;
  }
}
