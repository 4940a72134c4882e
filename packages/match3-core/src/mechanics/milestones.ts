import type { Turn } from '../turn/turn';

/** Adds moves for the milestones that the score has passed, on the last move too. */
export function passMilestones(turn: Turn): void {
  const { milestones } = turn.level;
  if (!milestones || !turn.milestone || turn.movesLeft === null || turn.score < turn.milestone.to) return;
  let { from, to } = turn.milestone;
  let moves = 0;
  for (; turn.score >= to; moves += milestones.moves) [from, to] = [to, to + (to - from) + milestones.growth];
  turn.movesLeft += moves;
  turn.milestone = { from, to };
  turn.events.push({ type: 'extended', moves, movesLeft: turn.movesLeft, next: turn.milestone });
}
