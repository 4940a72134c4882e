import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { BoosterLooks } from '../boosters/booster-looks';
import { nextStarGift } from '../boosters/gifts';
import { boostersIn, giftInWords } from './gift-list';

export interface NextGiftProps {
  readonly earned: number;
  /** All the stars in the game. */
  readonly most: number;
  readonly looks: BoosterLooks;
}

/** The next gift for a star total, unless the game has too few stars left to earn it. */
export function NextGift({ earned, most, looks }: NextGiftProps): VNode | null {
  const { stars, gift } = nextStarGift(earned);
  if (stars > most) return null;
  const [total, boosters] = [plural(stars, { one: '# star', other: '# stars' }), giftInWords(gift, looks)];
  const label = t`Next gift at ${total}: ${boosters}`;
  return (
    <span class="map-next-gift" role="img" aria-label={label} title={label}>
      {boostersIn(gift).map(([booster]) => (
        <img key={booster} src={looks[booster].picture} alt="" />
      ))}
      {t`at ${total}`}
    </span>
  );
}
