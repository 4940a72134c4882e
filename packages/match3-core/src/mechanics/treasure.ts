import type { HitContext } from '../turn/hit-context';
import { count } from './goals';

/** A cell has lost its last tile. If that lays a whole treasure bare, it is found. */
export function unearth(wave: HitContext, cell: number): void {
  const { turn } = wave;
  const { treasures, places } = turn.layout;
  const treasure = treasures.findIndex((cells) => cells.includes(cell));
  if (treasure < 0 || treasures[treasure].some((each) => turn.tiles[each])) return;
  turn.events.push({ type: 'unearthed', treasure, cells: treasures[treasure].map((each) => places[each]) });
  wave.points += turn.level.scoring.treasure;
  count(turn, 'treasure');
}
