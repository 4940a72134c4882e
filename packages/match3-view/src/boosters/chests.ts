import type { Booster } from '../rules-types';

/** Some boosters, by kind. */
export type Gift = Readonly<Partial<Record<Booster, number>>>;

export interface Chest {
  /** The position in the campaign of the level whose win opens it. */
  readonly level: number;
  readonly gift: Gift;
  /** The one at the end of a chapter. */
  readonly isGrand: boolean;
}

// A player's stock is worked out from these, so a gift that has been released must never shrink or move.
const HALFWAY: readonly Gift[] = [{ hammer: 2 }, { shuffle: 2 }, { swap: 1, hammer: 1 }];
const GRAND: readonly Gift[] = [
  { swap: 2, moves: 1 },
  { hammer: 2, swap: 1, moves: 1 },
  { hammer: 1, shuffle: 1, moves: 2 },
];

/** A chest halfway through each chapter, and a grand one at its end. */
export function chestsOf(chapters: readonly { readonly ids: readonly string[] }[]): Chest[] {
  let first = 0;
  return chapters.flatMap(({ ids: { length } }, chapter) => {
    const chests = [
      { level: first + Math.ceil(length / 2) - 1, gift: HALFWAY[chapter % HALFWAY.length], isGrand: false },
      { level: first + length - 1, gift: GRAND[chapter % GRAND.length], isGrand: true },
    ];
    first += length;
    return chests;
  });
}
