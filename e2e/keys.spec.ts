import { GAMES, savedState } from './games';
import { expect, test } from './player';

test.use({ drawn: false });

for (const game of ['parking-block', 'jewel-classic']) {
  test.describe(game, () => {
    test.use({ game });

    test('Escape drops a selection', async ({ player }) => {
      const { pathOf, goodMove } = GAMES[game];
      await player.open();
      const [state, board] = [await savedState(player), await player.board()];
      const [from, to] = pathOf(state, goodMove(state));
      const selected = player.grid.locator('[aria-selected=true]');
      await player.tap(from);
      await expect(selected).not.toHaveCount(0);
      await player.type('Escape');
      await expect(selected).toHaveCount(0);
      await player.tap(to);
      expect(await player.board()).toEqual(board);
    });
  });
}
