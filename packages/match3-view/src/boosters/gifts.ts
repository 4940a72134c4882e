import { streaksOf } from '@puzzle/three-kit';
import type { Booster } from '../rules-types';
import type { Chest, Gift } from './chests';

export const BOOSTERS: readonly Booster[] = ['hammer', 'swap', 'shuffle', 'moves'];

// A player's stock is worked out from these, so none may ever give less than it did in a release.
const STARS_A_GIFT = 20;
const DAYS_A_GIFT = 3;
const FOR_STARS: readonly Gift[] = [{ shuffle: 1 }, { hammer: 1 }, { moves: 1 }, { swap: 1 }];
const FOR_STREAKS: readonly Gift[] = [
  { hammer: 1, moves: 1 },
  { swap: 1, shuffle: 1 },
];

/** What a player has done that earns boosters. Each part only ever grows. */
export interface Feats {
  readonly openChests: readonly Chest[];
  readonly stars: number;
  readonly days: Parameters<typeof streaksOf>[0];
}

/** The star total that brings the next gift, and that gift. */
export function nextStarGift(stars: number): { readonly stars: number; readonly gift: Gift } {
  const given = Math.floor(stars / STARS_A_GIFT);
  return { stars: (given + 1) * STARS_A_GIFT, gift: FOR_STARS[given % FOR_STARS.length] };
}

/** One for every third day of each streak. Joining two streaks, as a merge may, never makes it fewer. */
const streakGiftCount = (days: Feats['days']): number =>
  [...streaksOf(days).values()].filter((length) => length % DAYS_A_GIFT === 0).length;

const firstOf = (cycle: readonly Gift[], count: number): Gift[] =>
  Array.from({ length: count }, (_, index) => cycle[index % cycle.length]);

export type GiftSource = 'chests' | 'stars' | 'streaks';

/** Every gift that has been earned, oldest first. */
export const giftsFor = ({ openChests, stars, days }: Feats): Record<GiftSource, readonly Gift[]> => ({
  chests: openChests.map(({ gift }) => gift),
  stars: firstOf(FOR_STARS, Math.floor(stars / STARS_A_GIFT)),
  streaks: firstOf(FOR_STREAKS, streakGiftCount(days)),
});

export const countIn = (gifts: readonly Gift[], booster: Booster): number =>
  gifts.reduce((sum, gift) => sum + (gift[booster] ?? 0), 0);
