import type { Page } from '@playwright/test';
import { type Config, type Move, replay, serialize, unwrap } from '@puzzle/merge-core';

/** Gives the page a saved city to come back to, the first time that it loads. */
export function saveCity(page: Page, config: Config, seed: number, moves: Move[]) {
  const record = { rules: 'merge', version: 1, config, seed, moves };
  const data = { record, snapshot: serialize(unwrap(replay(record))), aids: [] };
  return page.addInitScript(
    (text) => localStorage.length || localStorage.setItem('puzzle:city-blocks:game:city', text),
    JSON.stringify({ format: 1, data }),
  );
}
