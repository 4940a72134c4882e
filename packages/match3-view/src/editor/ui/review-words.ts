import { t } from '@lingui/core/macro';
import { goalName, nameOf } from '../../play/speech';
import type { GoalProgress } from '../../rules-types';
import type { Editor } from '../editor';
import type { Finding } from '../review/finding';

export function findingInWords({ view: { theme }, draft: { config } }: Editor, finding: Finding): string {
  const asked = config.goals?.[finding.goal ?? -1];
  const goal = asked ? goalName(theme, asked as GoalProgress, config) : t`Goal`;
  const belt = nameOf(theme, 'conveyor');
  const sentences: Record<Finding['code'], string> = {
    'no-goal': t`Set a goal, so that the level can be won.`,
    'ready-match': t`The marked pieces already make a match.`,
    'unpaired-teleporter': t`The marked teleporter needs its other end.`,
    'teleporter-loop': t`The teleporters send pieces round for ever.`,
    clash: t`${belt}: two run into the marked cell.`,
    'too-slow': t`Matches set each other off for too long.`,
    unplayable: t`This board leaves no move to make.`,
    'never-fills': t`No new piece can reach the marked cells.`,
    'fills-at-times': t`The marked cells stay empty until gravity turns.`,
    'nothing-to-collect': t`${goal}: the level has none to collect.`,
    'short-supply': t`${goal}: the goal asks for too many.`,
    unreachable: t`${goal}: no match can reach the marked cells.`,
    'no-way-out': t`${goal}: there is no way to an exit.`,
    'needs-pair': t`${goal}: it takes two specials swapped together.`,
  };
  return sentences[finding.code];
}

export function difficultyInWords(winRate: number): string {
  if (winRate >= 0.8) return t`Easy`;
  if (winRate >= 0.45) return t`Fair`;
  return winRate >= 0.2 ? t`Hard` : t`Very hard`;
}
