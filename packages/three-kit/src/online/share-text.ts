import { t } from '@lingui/core/macro';
import { dateOf } from '../play/daily';
import { streakOf } from '../play/streaks';
import type { IconName } from '../ui/icon';
import { dateInWords, formatNumber } from '../words/format';
import type { CommunityBase } from './community-base';

/** The emoji in a shared line, each with the icon that the page draws in its place. */
export const EMOJI_ICONS: Readonly<Record<string, IconName | undefined>> = { '⭐': 'star', '🔥': 'flame' };

/** One line on the game that has just ended. It says how well it went, and nothing of how it was played. */
export function shareText(community: Pick<CommunityBase, 'kit' | 'options' | 'inWords'>, title: string): string {
  const { game, rules } = community.options.session;
  const date = dateOf(game.deal.id);
  const score = community.inWords(rules.rankOf(game.state).score);
  if (!date) return t`${score} in ${title}. Can you beat that?`;
  const day = dateInWords(date);
  const streak = game.late ? 0 : streakOf(community.kit.progress.data);
  return [
    '⭐'.repeat(game.outcome?.stars ?? 0),
    t`${score} in the ${title} daily of ${day}. Can you beat that?`,
    streak > 1 && `🔥${formatNumber(streak)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
