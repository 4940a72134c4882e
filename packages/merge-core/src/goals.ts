import type { CountedGoal } from './config/config';
import { buildingKind, RUBBLE } from './piece';
import type { Change } from './turn/resolve';

/** A goal and how far it is from being met. */
export type GoalProgress = CountedGoal & {
  /** 0 once it is met. A population's rises again if a remover takes people away. */
  readonly left: number;
};

function helps(goal: CountedGoal, { type, kind }: Change): boolean {
  if (goal.type === 'build') return type !== 'remove' && kind === buildingKind(goal.tier, goal.chain);
  if (goal.type === 'rubble') return type === 'remove' && kind === RUBBLE;
  return goal.type === 'trap' && type === 'trap';
}

/** For each goal, how many things have counted towards it after these changes. A population needs no count. */
export const countChanges = (
  goals: readonly CountedGoal[] | undefined,
  counts: readonly number[],
  changes: readonly Change[],
): readonly number[] =>
  goals?.map((goal, index) =>
    Math.min(goal.count, counts[index] + changes.filter((change) => helps(goal, change)).length),
  ) ?? counts;

export const progressOf = (goals: readonly CountedGoal[], counts: readonly number[], score: number): GoalProgress[] =>
  goals.map((goal, index) => ({
    ...goal,
    left: Math.max(0, goal.count - (goal.type === 'population' ? score : counts[index])),
  }));
