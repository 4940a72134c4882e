import type { HitContext } from '../turn/hit-context';
import { unearth } from './treasure';

/** A tile loses a layer when a match or a blast reaches its cell. */
export function breakTile(wave: HitContext, cell: number): void {
  const { turn } = wave;
  const left = turn.tiles[cell] - 1;
  turn.tiles = turn.tiles.with(cell, left);
  wave.damage('tile', cell, left);
  if (left === 0) unearth(wave, cell);
}
