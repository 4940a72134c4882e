import { EMPTY, ITEM, LOOSE } from '../board/code';
import type { Turn } from '../turn/turn';
import { count, reportProgress } from './goals';

/** Nothing destroys an item; it leaves when it rests on an exit. Returns whether any left. */
export function deliverItems(turn: Turn): boolean {
  let delivered = false;
  for (const cell of turn.flow.exits) {
    if (turn.codes[cell] !== (ITEM | LOOSE)) continue;
    const points = turn.earn(turn.level.scoring.item);
    turn.events.push({ type: 'delivered', at: turn.layout.places[cell], id: turn.ids[cell], points });
    turn.put(cell, EMPTY);
    count(turn, 'item');
    delivered = true;
  }
  if (delivered) reportProgress(turn);
  return delivered;
}
