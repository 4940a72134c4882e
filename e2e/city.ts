import type { Page } from '@playwright/test';
import * as merge from '@puzzle/merge-core';
import type { Cell, Player } from './player';
import { playOut, savedGame, storeOnce } from './saved-game';

/** A whole city of random play. */
export function randomCity(seed: number) {
  const { state, moves } = playOut(merge, {}, seed, merge.unwrap(merge.createBot('random', seed)));
  return { score: state.score, record: { rules: 'merge', version: 1, config: {}, seed, moves } };
}

/** The page takes a sooner second tap for half of a double tap. */
const DELIBERATE_MS = 450;

/** The second tap that a risky placement asks for. */
export async function confirm(player: Player, cell: Cell) {
  await player.page.waitForTimeout(DELIBERATE_MS);
  await player.tap(cell);
}

/** Makes the placement that fills the board. Keys reach its cell whatever hides it. */
export async function placeLast(player: Player, { row, col }: merge.Place) {
  for (let press = 0; press < 2; press++) await player.cell([row, col]).press('Enter');
  await player.settled();
}

/** Gives the page a saved city to come back to, the first time that it loads. */
export const saveCity = (page: Page, config: merge.Config, seed: number, moves: merge.Move[]) =>
  storeOnce(page, 'city-blocks', { 'game:city': savedGame(merge, { config, seed, moves }) });
