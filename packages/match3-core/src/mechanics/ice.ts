import { EMPTY } from '../board/code';
import type { ObstacleRule } from './obstacle-rule';

/** An ice cube falls and is swapped like a piece, matches nothing, and breaks at one hit. */
export const ice: ObstacleRule = {
  hitByAdjacentMatch: true,
  hit(wave, cell) {
    wave.turn.put(cell, EMPTY);
    wave.damage('ice', cell, 0);
  },
};
