import * as match3 from '@puzzle/match3-core';
import { levelsOf, MATCH3_GAMES, pathOf, stateAfter, match3 as withPlugIns } from './match3-levels';
import { expect, test } from './player';
import { nearlyOver, playOut, savedGame, storeOnce } from './saved-game';
import { drawingSwitch } from './spies';

const { apply, cells, create, hint, legalMoves, unwrap } = match3;

const lettersOf = (state) => cells(state).map((row) => row.map(({ piece }) => piece?.color ?? 'x').join(''));

for (const game of MATCH3_GAMES) {
  test.describe(game, () => {
    test.use({ game });

    test('level 1 is won by touch', async ({ player, page }) => {
      const [{ id, config }] = levelsOf(game);
      const games = Array.from({ length: 60 }, (_, seed) => playOut(match3, config, seed, hint));
      const wins = games.filter(({ state }) => state.status === 'won');
      const [{ seed, moves, state }] = wins.sort((a, b) => a.moves.length - b.moves.length);
      await storeOnce(page, game, {
        [`game:${id}@${seed}`]: savedGame(match3, { config, seed, moves: moves.slice(0, -2) }),
      });
      const setDrawing = await drawingSwitch(page);
      await player.open({ level: 1, seed });
      await player.drag(...pathOf(moves.at(-2)));
      // One drawn move shows that drawing works, and the celebration is slow to draw.
      await setDrawing(false);
      for (const cell of pathOf(moves.at(-1))) await player.touch(cell);
      await player.lift();
      // A tap hurries the celebration.
      await player.tap([0, 0]);
      await expect(player.dialog).toHaveAttribute('data-result', 'won');
      await expect(page.locator('[data-hud=score]')).toHaveText(String(state.score));
      await player.press('Next');
      await expect(page.getByText('Level 2', { exact: true })).toBeVisible();
    });
  });
}

test.describe('the match-3 view', () => {
  test.use({ game: 'jewel-classic', drawn: false });
  const { id, config } = levelsOf('jewel-classic')[0];

  /** Activates cells all at once, before any frame can be drawn. */
  const activate = (player, ...moves) =>
    player.grid.evaluate((grid, path) => {
      for (const [row, col] of path) grid.children[row].children[col].click();
    }, moves.flatMap(pathOf));

  test('takes taps and keys, refuses a swap with no match, and reloads to a settled board', async ({
    player,
    page,
  }) => {
    let state = unwrap(create(config, 5));
    await player.open({ level: 1, seed: 5 });
    const swaps = [0, 1, 2, 3].map((col) => ({ from: { row: 0, col }, to: { row: 0, col: col + 1 } }));
    await player.drag(...pathOf(swaps.find((move) => !apply(state, move).ok)));
    expect(await player.board()).toEqual(lettersOf(state));
    await expect(player.moves).toHaveText('20');

    await player.tap(...pathOf(hint(state)));
    state = stateAfter(state, hint(state));
    expect(await player.board()).toEqual(lettersOf(state));

    const [byKey] = legalMoves(state);
    await player.cell(pathOf(byKey)[0]).focus();
    await player.type(byKey.from.row === byKey.to.row ? 'Shift+ArrowRight' : 'Shift+ArrowDown');
    state = stateAfter(state, byKey);
    await expect(page.locator('[aria-live]')).toContainText(`Score ${state.score}`);

    await activate(player, hint(state));
    await player.reload();
    state = stateAfter(state, hint(state));
    expect(await player.board()).toEqual(lettersOf(state));
    await expect(player.moves).toHaveText('17');
  });

  test('keeps a swap made in mid-move only if its pieces stay', async ({ player }) => {
    const idsOf = (state, move) => pathOf(move).map(([row, col]) => cells(state)[row][col].piece.id);
    /** A move, and one that is legal after it, on cells that the first does not swap. */
    function twoMoves(state, piecesStay) {
      const pairs = legalMoves(state).flatMap((first) =>
        legalMoves(stateAfter(state, first)).map((second) => [first, second]),
      );
      return pairs.find(
        ([first, second]) =>
          !idsOf(state, second).some((id) => idsOf(state, first).includes(id)) &&
          (`${idsOf(state, second)}` === `${idsOf(stateAfter(state, first), second)}`) === piecesStay,
      );
    }
    let state = unwrap(create(config, 5));
    await player.open({ level: 1, seed: 5 });
    const kept = twoMoves(state, true);
    await activate(player, ...kept);
    await expect(player.moves).toHaveText('18', { timeout: 60_000 });
    await player.settled();
    state = kept.reduce(stateAfter, state);

    const dropped = twoMoves(state, false);
    await activate(player, ...dropped);
    await player.settled();
    expect(await player.board()).toEqual(lettersOf(stateAfter(state, dropped[0])));
  });

  test('shows what was left at a loss, with Retry one tap away', async ({ player, page }) => {
    const meekest = (state) =>
      legalMoves(state).toSorted((a, b) => stateAfter(state, a).score - stateAfter(state, b).score)[0];
    const games = Array.from({ length: 10 }, (_, seed) => playOut(match3, config, seed, meekest));
    const { seed, moves, state } = games.find((game) => game.state.status === 'lost');
    await storeOnce(page, 'jewel-classic', { [`game:${id}@${seed}`]: nearlyOver(match3, { config, seed, moves }) });
    await player.open({ level: 1, seed });
    await player.drag(...pathOf(moves.at(-1)));
    await expect(player.dialog).toHaveAttribute('data-result', 'lost');
    await expect(player.dialog.getByRole('listitem')).toHaveText(String(state.goals[0].left));
    await player.press('Retry');
    await expect(page.locator('[data-hud=score]')).toHaveText('0');
  });
});

test.describe(() => {
  test.use({ game: 'jewel-classic' });

  test('a goal keeps its picture while the next one is drawn', async ({ player, page }) => {
    const { id, config } = levelsOf('jewel-classic')[149];
    const { moves } = playOut(withPlugIns, config, 1, withPlugIns.hint);
    // After this move, most of the tiles have one layer left.
    const turning = 9;
    await storeOnce(page, 'jewel-classic', {
      [`game:${id}@1`]: savedGame(withPlugIns, { config, seed: 1, moves: moves.slice(0, turning) }),
    });
    await player.open({ level: 150, seed: 1 });
    const goal = page.locator('.aims .goals li').nth(1);
    await expect(goal.locator('img')).toHaveAttribute('src', /^data:image\/png/);
    const sources = await goal.evaluateHandle((item) => {
      const seen = new Set([item.querySelector('img').src]);
      const changes = { subtree: true, childList: true, attributes: true };
      new MutationObserver(() => seen.add(item.querySelector('img').src)).observe(item, changes);
      return seen;
    });
    await player.drag(...pathOf(moves[turning]));
    const kinds = () => sources.evaluate((seen) => [...seen].map((url) => url.slice(0, 14)));
    await expect.poll(kinds, { timeout: 15_000 }).toEqual(['data:image/png', 'data:image/png']);
  });
});

test.describe('a page that opens on a later chapter', () => {
  test.use({ game: 'diamond-dungeon', drawn: false });

  test('downloads its scenery', async ({ player, page }) => {
    await Promise.all([page.waitForResponse(/assets\/halls-/), player.open({ level: 130 })]);
  });
});
