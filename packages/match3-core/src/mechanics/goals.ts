import { BLOCK, CHAINED, GROWTH, ICE, ITEM, KIND } from '../board/code';
import type { Counted } from '../config/config';
import type { Level } from '../config/level';
import { COLORS } from '../piece';
import type { GoalProgress } from '../state';
import type { Turn } from '../turn/turn';

const KINDS = { block: BLOCK, ice: ICE, growth: GROWTH, item: ITEM };

/** How many of something a level starts with, or has coming. */
export function supplyOf({ layout, codes, tiles, arrivals }: Level, type: Counted): number {
  if (type === 'treasure') return layout.treasures.length;
  if (type === 'tile') return tiles.filter(Boolean).length;
  if (type === 'chain') return codes.filter((code) => code & CHAINED).length;
  const coming = arrivals.reduce((sum, arrival) => sum + (arrival.type === type ? arrival.count : 0), 0);
  return coming + codes.filter((code) => (code & KIND) === KINDS[type]).length;
}

export const startGoals = (level: Level): GoalProgress[] =>
  level.goals.map((goal) => {
    const target = goal.count ?? supplyOf(level, goal.type as Counted);
    return { type: goal.type, color: goal.type === 'color' ? goal.color : null, target, left: target };
  });

/** One of something has been destroyed, found or delivered. */
export function count({ goals, left }: Turn, type: Counted): void {
  for (let goal = 0; goal < goals.length; goal++) if (goals[goal].type === type && left[goal] > 0) left[goal]--;
}

export function countColor({ goals, left }: Turn, color: number): void {
  for (let goal = 0; goal < goals.length; goal++) {
    if (color > 0 && goals[goal].color === COLORS[color - 1] && left[goal] > 0) left[goal]--;
  }
}

/** There is one more of something, which matters to a goal that asks for all of them. */
export function raiseGoal({ level, left }: Turn, type: Counted): void {
  for (const [index, goal] of level.goals.entries()) if (goal.type === type && goal.count === undefined) left[index]++;
}

export function reportProgress(turn: Turn): void {
  for (let goal = 0; goal < turn.goals.length; goal++) {
    const before = turn.goals[goal];
    const left = before.type === 'score' ? Math.max(0, before.target - turn.score) : turn.left[goal];
    if (left === before.left) continue;
    turn.goals = turn.goals.with(goal, { ...before, left });
    turn.events.push({ type: 'progressed', goal, left });
  }
}

export const goalsMet = ({ goals }: Turn): boolean => goals.length > 0 && goals.every(({ left }) => left === 0);
