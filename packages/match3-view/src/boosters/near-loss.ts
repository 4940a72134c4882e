import type { State } from '../rules-types';

/** The share of its goals that a game may still lack, on average, and have been close. */
const MOST_LACKING = 0.35;

/** Whether five more moves would stand a fair chance. A last piece counts as nearly there, whatever its target. */
export function isNearLoss({ ending, goals }: Pick<State, 'ending' | 'goals'>): boolean {
  const lacking = goals.reduce((sum, { left, target }) => sum + (left <= 1 ? 0 : left / target), 0);
  return ending === 'out-of-moves' && goals.length > 0 && lacking / goals.length <= MOST_LACKING;
}
