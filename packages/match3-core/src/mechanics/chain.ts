import { CHAINED, LOOSE } from '../board/code';
import type { ObstacleRule } from './obstacle-rule';

/** A chained piece cannot move but can match. The hit breaks the chain and leaves the piece. */
export const chain: ObstacleRule = {
  hitByAdjacentMatch: false,
  hit(wave, cell) {
    const { codes, changed } = wave.turn;
    codes[cell] = (codes[cell] & ~CHAINED) | LOOSE;
    changed.push(cell);
    wave.damage('chain', cell, 0);
  },
};
