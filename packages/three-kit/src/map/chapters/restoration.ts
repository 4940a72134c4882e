/** The share of a chapter's stars that each step of its restoration needs. The last leaves room for a few misses. */
const SHARES = [3 / 30, 7 / 30, 12 / 30, 18 / 30, 25 / 30];

export const STEP_COUNT = SHARES.length;

export interface Restoration {
  /** How many steps have been reached, from 0 to `STEP_COUNT`. */
  readonly step: number;
  /** The stars that the next step still needs. 0 once there is none. */
  readonly starsNeeded: number;
  /** How far the stars have come from this step to the next, from 0 up to 1. */
  readonly share: number;
}

/** How far `stars` restore a chapter of `levelCount` levels. */
export function restorationOf(stars: number, levelCount: number): Restoration {
  const thresholds = SHARES.map((share) => Math.max(1, Math.round(share * levelCount * 3)));
  const step = thresholds.filter((threshold) => stars >= threshold).length;
  if (step === STEP_COUNT) return { step, starsNeeded: 0, share: 0 };
  const [from, to] = [thresholds[step - 1] ?? 0, thresholds[step]];
  return { step, starsNeeded: to - stars, share: (stars - from) / (to - from) };
}

/** How far the stars that have been won on `levels` restore their chapter. */
export const restorationOfLevels = (
  campaign: { stars(level: number): number },
  levels: readonly number[],
): Restoration =>
  restorationOf(
    levels.reduce((sum, level) => sum + campaign.stars(level), 0),
    levels.length,
  );
