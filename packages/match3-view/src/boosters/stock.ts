import { computed } from '@preact/signals';
import type { Campaign, Progress } from '@puzzle/three-kit';
import type { Booster } from '../rules-types';
import type { Chest, Gift } from './chests';
import { BOOSTERS, countIn, type GiftSource, giftsFor } from './gifts';

export const spentName = (booster: Booster): string => `spent:${booster}`;
const shownName = (source: GiftSource, booster: Booster): string => `shown:${source}:${booster}`;

/** Boosters that the player has won and not yet been shown. */
export interface News {
  readonly source: GiftSource;
  readonly gift: Gift;
}

/**
 * The player's boosters. No total is stored: what has been won follows from the progress, and each device counts what
 * it has spent. So progress from any number of devices merges in any order, and nothing is won or spent twice.
 */
export class Stock {
  private readonly gifts = computed(() =>
    giftsFor({
      openChests: this.chests.filter(({ level }) => this.campaign.stars(level) > 0),
      stars: this.campaign.totalStars,
      days: this.progress.data,
    }),
  );

  constructor(
    private readonly progress: Progress,
    private readonly campaign: Campaign<{ readonly id: string }>,
    readonly chests: readonly Chest[],
  ) {}

  won(booster: Booster): number {
    return countIn(Object.values(this.gifts.value).flat(), booster);
  }

  /** Two devices that are apart can each spend the same one. The next that is won then makes up for it. */
  left(booster: Booster): number {
    return Math.max(0, this.won(booster) - this.progress.total(spentName(booster)));
  }

  /** Gives what has been won since it was last called, on this device or another. */
  takeNews(): News[] {
    const sources = Object.entries(this.gifts.value) as [GiftSource, readonly Gift[]][];
    const peaks: Record<string, number> = {};
    const news = sources.flatMap(([source, gifts]) => {
      const gift: Partial<Record<Booster, number>> = {};
      for (const booster of BOOSTERS) {
        const [name, won] = [shownName(source, booster), countIn(gifts, booster)];
        if (won <= this.progress.peak(name)) continue;
        gift[booster] = won - this.progress.peak(name);
        peaks[name] = won;
      }
      return Object.keys(gift).length ? [{ source, gift }] : [];
    });
    if (news.length) this.progress.add({ peaks });
    return news;
  }
}
