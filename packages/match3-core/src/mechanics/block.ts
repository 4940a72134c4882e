import { EMPTY, LAYER, layersOf } from '../board/code';
import type { ObstacleRule } from './obstacle-rule';

/** A block stands still and loses one layer a wave. */
export const block: ObstacleRule = {
  hitByAdjacentMatch: true,
  hit(wave, cell) {
    const code = wave.turn.codes[cell] - LAYER;
    wave.turn.put(cell, layersOf(code) ? code : EMPTY);
    wave.damage('block', cell, layersOf(code));
  },
};
