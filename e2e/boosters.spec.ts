import * as match3 from '@puzzle/match3-core';
import { levelsOf, pathOf } from './match3-levels';
import { expect, test } from './player';
import { nearlyOver, playOut, savedGame, storeOnce } from './saved-game';

const GAME = 'jewel-classic';
test.use({ game: GAME, drawn: false });

const levels = levelsOf(GAME);

function findGame({ config }, isWanted, choose = match3.hint) {
  for (let seed = 0; ; seed++) {
    const game = playOut(match3, config, seed, choose);
    if (isWanted(game.state)) return game;
  }
}

/** Opens a level one move from the end of a game, and makes that move. */
async function finish(player, number, game, entries = {}) {
  const slot = `game:${levels[number - 1].id}@${game.seed}`;
  await storeOnce(player.page, GAME, { ...entries, [slot]: nearlyOver(match3, game) });
  await player.open({ level: number, seed: game.seed });
  for (const cell of pathOf(game.moves.at(-1))) await player.touch(cell);
  await player.lift();
  // A tap hurries the ending.
  await player.tap([0, 0]);
}

test('a chest gives hammers, and one is taught, used, paid for once and keeps the game unranked', async ({
  player,
  page,
}) => {
  const hammer = page.locator('[data-booster=hammer]');
  await finish(
    player,
    5,
    findGame(levels[4], ({ status }) => status === 'won'),
  );
  await expect(player.dialog).toContainText('Chest opened!');
  await player.press('Next');
  await expect(hammer).toHaveAccessibleName(/, 2 left$/);
  await expect(page.getByText(/^New: /)).toBeVisible({ timeout: 30_000 });

  const moves = await player.moves.textContent();
  await hammer.tap();
  await expect(page.locator('.toast', { hasText: 'but no rank' })).toBeVisible();
  await player.tap([3, 3]);
  await player.reload();
  await expect(hammer).toHaveAccessibleName(/, 1 left$/);
  await expect(player.moves).toHaveText(moves);
  await expect(page.locator('[data-hud=score]')).not.toHaveText('0');
});

test('a near loss offers five moves, and a double tap spends one booster', async ({ player, page }) => {
  const firstMove = (state) => match3.legalMoves(state)[0];
  const game = findGame(
    levels[0],
    ({ status, goals: [goal] }) => status === 'lost' && goal.left < goal.target / 4,
    firstMove,
  );
  const { record } = savedGame(match3, { ...game, moves: [] });
  const best = { stars: 1, game: { score: 0, better: 'higher', aids: [], record } };
  const bests = { [levels[9].id]: best, [levels[19].id]: best };
  await finish(player, 1, game, { progress: { bests, peaks: {} } });
  await player.doubleTap(/^Play On/);
  await expect(player.moves).toHaveText('5');
  await expect(page.locator('[data-booster=moves]')).toHaveAccessibleName(/, 1 left$/);
});

test('the two minutes stand still while the page is hidden, and then end the game', async ({ player, page }) => {
  await page.clock.install();
  await player.open({ mode: 'two-minutes', seed: 1 });
  const time = page.getByRole('timer');
  await expect(time).toHaveText('2:00');
  const config = await page.evaluate(
    () => JSON.parse(localStorage['puzzle:jewel-classic:game:two-minutes@1']).data.record.config,
  );
  await player.drag(...pathOf(match3.hint(match3.unwrap(match3.create(config, 1)))));
  await expect(time).not.toHaveText('2:00');
  await player.setHidden(true);
  const hiddenAt = await time.textContent();
  await page.clock.runFor(150_000);
  await expect(time).toHaveText(hiddenAt);
  await player.setHidden(false);
  for (let tick = 0; tick < 60; tick++) await page.clock.fastForward(2000);
  await expect(player.dialog).toHaveAccessibleName('Time’s Up!');
});
