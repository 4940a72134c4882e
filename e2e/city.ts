import type { Page } from '@playwright/test';
import * as merge from '@puzzle/merge-core';
import { playOut, savedGame, storeOnce } from './saved-game';

/** A whole city of random play. */
export function randomCity(seed: number) {
  const { state, moves } = playOut(merge, {}, seed, merge.unwrap(merge.createBot('random', seed)));
  return { score: state.score, record: { rules: 'merge', version: 1, config: {}, seed, moves } };
}

/** Gives the page a saved city to come back to, the first time that it loads. */
export const saveCity = (page: Page, config: merge.Config, seed: number, moves: merge.Move[]) =>
  storeOnce(page, 'city-blocks', { 'game:city': savedGame(merge, { config, seed, moves }) });
