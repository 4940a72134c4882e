import type { Config } from '@puzzle/merge-core';
import { type Content, type Deal, seedOn } from '@puzzle/three-kit';

export type Level = Deal<Config>;

export const OWN_CITY: Level = { id: 'city', config: {} };

export const CONTENT: Content<Level> = { modes: [OWN_CITY], daily: (date) => ({ ...OWN_CITY, seed: seedOn(date) }) };

/** A daily or a link's city, which deals the same each time. */
export const isVisit = ({ seed }: Level): boolean => seed !== undefined;
