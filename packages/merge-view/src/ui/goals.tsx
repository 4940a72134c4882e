import { t } from '@lingui/core/macro';
import type { GoalProgress } from '@puzzle/merge-core';
import { formatNumber, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { goalInWords } from '../play/speech';
import { pieceOf } from '../theme';
import { PEOPLE } from './emblems';
import type { View } from './view';

export function goalPicture({ board }: View, goal: GoalProgress): string {
  if (goal.type === 'population') return PEOPLE;
  const { pictures } = board.picture;
  return pictures.piece(goal.type === 'build' ? pieceOf(goal) : goal.type === 'trap' ? 'wanderer' : 'rubble');
}

/** Each goal as a picture and what it still lacks. */
export const Goals = ({ view, goals }: { view: View; goals: readonly GoalProgress[] }): VNode => (
  <ul class={`goals of-${goals.length}`}>
    {goals.map((goal, index) => (
      <li key={index} class={goal.type}>
        <img key={goal.left} src={goalPicture(view, goal)} alt={goalInWords(view.theme, goal)} />
        {goal.left ? (
          <b aria-hidden="true">{formatNumber(goal.left)}</b>
        ) : (
          <b role="img" aria-label={t`done`}>
            <Icon name="check" />
          </b>
        )}
      </li>
    ))}
  </ul>
);
