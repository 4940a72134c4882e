import { KIND, LOOSE, OBJECT, occupantOf } from '../board/code';
import type { Turn } from '../turn/turn';
import { count, reportProgress } from './goals';

/** Items, and any other pieces of the kind, leave when they rest on an exit. Returns whether any left. */
export function deliverItems(turn: Turn): boolean {
  const { codes, roster } = turn;
  let delivered = false;
  for (const cell of turn.flow.exits) {
    if ((codes[cell] & (KIND | LOOSE)) !== (OBJECT | LOOSE)) continue;
    const { name, leavesAtExit } = roster.mechanics[occupantOf(codes[cell])];
    if (!leavesAtExit) continue;
    const points = turn.earn(turn.level.scoring.item);
    turn.events.push({ type: 'delivered', at: turn.layout.places[cell], id: turn.ids[cell], points });
    turn.empty(cell);
    count(turn, name);
    delivered = true;
  }
  if (delivered) reportProgress(turn);
  return delivered;
}
