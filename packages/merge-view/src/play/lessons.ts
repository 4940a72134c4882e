import { t } from '@lingui/core/macro';
import type { State } from '@puzzle/merge-core';
import { formatNumber, type Lesson } from '@puzzle/three-kit/ui';
import type { Pictures } from '../picture/pictures';
import type { Theme } from '../theme';
import { tierName } from './speech';

/** A line in How to Play for each tier that has been reached, and always for the first two. */
export function lessonsUpTo(theme: Theme, pictures: Pictures, { settings }: State, highestTier: number): Lesson[] {
  return theme.tiers.slice(0, Math.max(2, highestTier)).map((_look, index) => {
    const tier = index + 1;
    const people = formatNumber(settings.populations[index]);
    const next = tier < theme.tiers.length && tierName(theme, tier + 1);
    const text = next
      ? t`Home to ${people}. Three side by side become: ${next}.`
      : t`Home to ${people}. Nothing is grander, so it never merges.`;
    return { name: tierName(theme, tier), picture: pictures.building(tier), text };
  });
}
