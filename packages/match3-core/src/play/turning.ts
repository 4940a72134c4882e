import type { Place } from '../piece';
import type { Turn } from '../turn/turn';

/** Takes gravity to the next direction of its cycle, if this move is the last of its spell. Returns whether it did. */
export function turnGravity(turn: Turn): boolean {
  const { flows, turnEvery, layout } = turn.level;
  if (flows.length === 1 || turn.moves % turnEvery !== 0) return false;
  turn.flowIndex = (turn.flowIndex + 1) % flows.length;
  const { direction, spawns, exits } = turn.flow;
  const placeOf = (cell: number): Place => layout.places[cell];
  turn.events.push({ type: 'turned', gravity: direction, spawns: spawns.map(placeOf), exits: exits.map(placeOf) });
  return true;
}
