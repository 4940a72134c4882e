import { MAX_MOVES } from '../config/config';
import type { Turn } from '../turn/turn';

/** Adds moves for the milestones that the score has passed, on the last move too. */
export function passMilestones(turn: Turn): void {
  const { milestones } = turn.level;
  if (!milestones || !turn.milestone || turn.movesLeft === null || turn.score < turn.milestone.to) return;
  let { from, to } = turn.milestone;
  let earned = 0;
  for (; turn.score >= to; earned += milestones.moves) {
    const gap = to - from + milestones.growth;
    from = to;
    to += gap;
  }
  const moves = Math.min(earned, MAX_MOVES - turn.movesLeft);
  turn.movesLeft += moves;
  turn.milestone = { from, to };
  turn.events.push({ type: 'extended', moves, movesLeft: turn.movesLeft, next: turn.milestone });
}

/** Adds moves from a booster or a plug-in, if the level has a limit. */
export function addMoves(turn: Turn, wanted: number): void {
  if (turn.movesLeft === null) return;
  const moves = Math.min(wanted, MAX_MOVES - turn.movesLeft);
  turn.movesLeft += moves;
  turn.events.push({ type: 'moves-added', moves, movesLeft: turn.movesLeft });
}
