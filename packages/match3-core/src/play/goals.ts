import { stateAt } from '../board/contents';
import { type Level, rosterOf } from '../config/level';
import { COLORS, type SpecialName } from '../piece';
import type { OpenGoalProgress } from '../state';
import type { Turn } from '../turn/turn';

/** How many of something a level starts with, or has coming. */
export function supplyOf(level: Level, type: string): number {
  if (type === 'treasure') return level.layout.treasures.length;
  const { mechanics } = rosterOf(level);
  const slot = mechanics.findIndex(({ name }) => name === type);
  const supply = (state: unknown): number => (state ? (mechanics[slot].goal?.supply?.(state) ?? 1) : 0);
  const coming = level.arrivals.reduce(
    (sum, each) => sum + (each.slot === slot ? each.count * supply(each.state) : 0),
    0,
  );
  return Math.round(level.layout.cells.reduce((sum, cell) => sum + supply(stateAt(level, slot, cell)), coming));
}

export const startGoals = (level: Level): OpenGoalProgress[] =>
  level.goals.map((goal) => {
    const { type, count: target = supplyOf(level, type) } = goal;
    const progress = { type, color: 'color' in goal ? goal.color : null, target, left: target };
    return 'special' in goal && goal.special ? { ...progress, special: goal.special } : progress;
  });

/** Some of something have been destroyed, found or delivered. */
export function count({ goals, left }: Turn, type: string, amount = 1): void {
  for (let goal = 0; goal < goals.length; goal++)
    if (goals[goal].type === type) left[goal] = Math.max(0, left[goal] - amount);
}

export function countColor({ goals, left }: Turn, color: number): void {
  for (let goal = 0; goal < goals.length; goal++) {
    if (color > 0 && goals[goal].color === COLORS[color - 1] && left[goal] > 0) left[goal]--;
  }
}

export const asksFor = ({ special: wanted }: OpenGoalProgress, special: SpecialName): boolean =>
  !wanted || wanted === special || (wanted === 'line' && (special === 'row' || special === 'column'));

export function countSpecial({ goals, left }: Turn, type: 'made' | 'fired', special: SpecialName): void {
  for (let goal = 0; goal < goals.length; goal++) {
    if (goals[goal].type === type && left[goal] > 0 && asksFor(goals[goal], special)) left[goal]--;
  }
}

/** There is more of something, which matters to a goal that asks for all of it. */
export function raiseGoal({ level, left }: Turn, type: string, amount: number): void {
  for (const [index, goal] of level.goals.entries())
    if (goal.type === type && goal.count === undefined) left[index] += amount;
}

export function reportProgress(turn: Turn): void {
  for (let goal = 0; goal < turn.goals.length; goal++) {
    const before = turn.goals[goal];
    const left = before.type === 'score' ? Math.max(0, before.target - turn.score) : turn.left[goal];
    if (left === before.left) continue;
    // Spelled out, because `with` and a spread took a tenth of a move.
    const { type, color, target, special } = before;
    const goals = turn.goals.slice();
    goals[goal] = special ? { type, color, target, left, special } : { type, color, target, left };
    turn.goals = goals;
    turn.events.push({ type: 'progressed', goal, left });
  }
}

export const goalsMet = ({ goals }: Turn): boolean => goals.length > 0 && goals.every(({ left }) => left === 0);
