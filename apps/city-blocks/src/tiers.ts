export interface Tier {
  readonly name: string;
  /** Its confetti. */
  readonly colors: readonly number[];
  /** Of its model, in tiles. */
  readonly height: number;
}

export const TIERS: readonly Tier[] = [
  { name: 'Tent', colors: [0x4fae5c, 0xfff1d0], height: 0.6 },
  { name: 'House', colors: [0xb5703c, 0xd9573a], height: 0.9 },
  { name: 'Apartments', colors: [0xffffff, 0x58b4ea], height: 1.2 },
  { name: 'Gold Keep', colors: [0xffc83d, 0xe8483c], height: 1.4 },
  { name: 'Blue Dome', colors: [0x22b8d8, 0xffffff], height: 1.6 },
  { name: 'Castle', colors: [0x3563dd, 0xffc83d], height: 2 },
  { name: 'Skyscraper', colors: [0x2450b8, 0x8fe0ff], height: 2.5 },
  { name: 'Sun Spire', colors: [0xffc83d, 0xfff2a8], height: 3 },
];

/** Tiers count from 1. */
export const tierOf = (tier: number): Tier => TIERS[tier - 1];
