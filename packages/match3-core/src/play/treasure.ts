import { tilesOf } from '../board/contents';
import type { Turn } from '../turn/turn';
import { count } from './goals';

/** A cell has lost its last tile. If that lays a whole treasure bare, it is found. */
export function unearth(turn: Turn, cell: number): void {
  const { treasures, places } = turn.layout;
  const tiles = tilesOf(turn);
  const treasure = treasures.findIndex((cells) => cells.includes(cell));
  if (treasure < 0 || treasures[treasure].some((each) => tiles[each])) return;
  turn.events.push({ type: 'unearthed', treasure, cells: treasures[treasure].map((each) => places[each]) });
  if (turn.wave) turn.wave.points += turn.level.scoring.treasure;
  count(turn, 'treasure');
}
