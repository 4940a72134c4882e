import type { Config } from '../config/config';

export interface PackLevel<C = Config> {
  /** Permanent, and unique in its pack. */
  readonly id: string;
  readonly name: string;
  /** Complete: the pack's defaults are merged in. */
  readonly config: C;
  /** The scores for two and three stars. Any win is one. */
  readonly stars?: readonly [two: number, three: number];
  readonly tip?: string;
  /** Marks a level that is harder than those around it. It changes no rule. */
  readonly hard?: boolean;
}

export interface Pack<C = Config> {
  readonly name: string;
  readonly levels: readonly PackLevel<C>[];
}
