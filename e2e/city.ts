import type { Page } from '@playwright/test';
import { apply, type Config, create, createBot, type Move, replay, serialize, unwrap } from '@puzzle/merge-core';

/** A whole city of random play. */
export function randomCity(seed: number) {
  const bot = unwrap(createBot('random', seed));
  const moves: Move[] = [];
  let state = unwrap(create({}, seed));
  for (let move = bot(state); move; move = bot(state)) {
    moves.push(move);
    state = unwrap(apply(state, move)).state;
  }
  return { score: state.score, record: { rules: 'merge', version: 1, config: {}, seed, moves } };
}

/** Gives the page a saved city to come back to, the first time that it loads. */
export function saveCity(page: Page, config: Config, seed: number, moves: Move[]) {
  const record = { rules: 'merge', version: 1, config, seed, moves };
  const data = { record, snapshot: serialize(unwrap(replay(record))), aids: [] };
  return page.addInitScript(
    (text) => localStorage.length || localStorage.setItem('puzzle:city-blocks:game:city', text),
    JSON.stringify({ format: 1, data }),
  );
}
