import type { Page } from '@playwright/test';

/** Plays a whole game, with `choose` picking each move. */
export function playOut(core, config, seed, choose) {
  const moves = [];
  let state = core.unwrap(core.create(config, seed));
  while (state.status === 'playing') {
    moves.push(choose(state));
    state = core.unwrap(core.apply(state, moves.at(-1))).state;
  }
  return { config, seed, moves, state };
}

/** A game as a page keeps it. */
export function savedGame(core, { config, seed, moves }) {
  const record = { rules: core.RULES, version: 1, config, seed, moves };
  return { record, snapshot: core.serialize(core.unwrap(core.replay(record))), aids: [] };
}

/** The same, one move short of its end, which is far quicker than watching the others. */
export const nearlyOver = (core, game) => savedGame(core, { ...game, moves: game.moves.slice(0, -1) });

/** Gives a game's page these entries in storage, the next time that it loads and no later. */
export function storeOnce(page: Page, game: string, entries: Record<string, unknown>) {
  const texts = Object.entries(entries).map(([name, data]) => [
    `puzzle:${game}:${name}`,
    JSON.stringify({ format: 1, data }),
  ]);
  return page.addInitScript(
    ([texts, mark]) => {
      if (location.protocol === 'about:' || sessionStorage[mark]) return;
      sessionStorage[mark] = 'stored';
      for (const [key, text] of texts) localStorage.setItem(key, text);
    },
    [texts, crypto.randomUUID()],
  );
}
