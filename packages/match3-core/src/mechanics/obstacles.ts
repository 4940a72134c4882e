import { BLOCK, CHAINED, GROWTH, ICE, KIND } from '../board/code';
import { block } from './block';
import { chain } from './chain';
import { growth } from './growth';
import { ice } from './ice';
import type { ObstacleRule } from './obstacle-rule';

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
