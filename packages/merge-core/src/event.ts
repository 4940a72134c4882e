import type { Building, Place } from './state';

/** A building and where it stands. */
export interface Site extends Building, Place {}

/** `gain` is the rise in population, and `score` and `jokers` are the totals afterwards. */
export type Event =
  | ({ readonly type: 'placed'; readonly gain: number; readonly score: number } & Site)
  | ({
      readonly type: 'merged';
      /** Its place in the chain, from 1. */
      readonly link: number;
      /** The buildings that go: the one on this cell, then the others, nearest first. */
      readonly from: readonly Site[];
      readonly gain: number;
      readonly score: number;
    } & Site)
  /** One joker, for the building just before: as a link after the first, or as the first of its tier. */
  | { readonly type: 'earned'; readonly reason: 'chain' | 'tier'; readonly tier: number; readonly jokers: number }
  | { readonly type: 'dealt'; readonly tier: number; readonly queue: readonly number[] }
  | {
      readonly type: 'bought';
      readonly tier: number;
      readonly replaced: number;
      readonly price: number;
      readonly jokers: number;
    }
  | { readonly type: 'ended'; readonly score: number };
