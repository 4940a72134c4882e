import { t } from '@lingui/core/macro';
import { joinPhrases, translate } from '@puzzle/three-kit';
import { formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { BoosterLooks } from '../boosters/booster-looks';
import type { Gift } from '../boosters/chests';
import type { Booster } from '../rules-types';

export const boostersIn = (gift: Gift): [Booster, number][] => Object.entries(gift) as [Booster, number][];

function countInWords(looks: BoosterLooks, booster: Booster, amount: number): string {
  const [name, count] = [translate(looks[booster].name), formatNumber(amount)];
  return t`${name} ×${count}`;
}

export const giftInWords = (gift: Gift, looks: BoosterLooks): string =>
  joinPhrases(boostersIn(gift).map(([booster, count]) => countInWords(looks, booster, count)));

/** Each booster of a gift, with its picture, name and count. */
export const GiftList = ({ gift, looks }: { gift: Gift; looks: BoosterLooks }): VNode => (
  <ul class="map-gifts">
    {boostersIn(gift).map(([booster, count]) => (
      <li key={booster}>
        <img src={looks[booster].picture} alt="" />
        {countInWords(looks, booster, count)}
      </li>
    ))}
  </ul>
);
