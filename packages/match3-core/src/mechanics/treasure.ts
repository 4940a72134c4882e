import type { Layout } from '../board/layout';
import type { Wave } from '../turn/wave';
import { count } from './goals';

/** The number of the treasure at a cell while any tile still covers it, or -1. */
export const buriedAt = ({ treasures }: Layout, tiles: readonly number[], cell: number): number =>
  treasures.findIndex((cells) => cells.includes(cell) && cells.some((each) => tiles[each]));

/** A cell has lost its last tile. If that lays a whole treasure bare, it is found. */
export function unearth(wave: Wave, cell: number): void {
  const { turn } = wave;
  const { treasures, places } = turn.layout;
  const treasure = treasures.findIndex((cells) => cells.includes(cell));
  if (treasure < 0 || treasures[treasure].some((each) => turn.tiles[each])) return;
  turn.events.push({ type: 'unearthed', treasure, cells: treasures[treasure].map((each) => places[each]) });
  wave.points += turn.level.scoring.treasure;
  count(turn, 'treasure');
}
