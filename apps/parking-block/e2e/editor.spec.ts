import { create, solve, unwrap, vehicles } from '@puzzle/slide-core';
import { expect, type Player, test } from '../../../e2e/player';

test.use({ game: 'parking-block', drawn: false });

const NAME = '<b>Jam</b> & co';

/** The same player, reading the editor's board, which lies over the game's. */
const inEditor = (player: Player): Player =>
  Object.create(player, { grid: { value: player.dialog.locator('[role=grid]') } });

test('a board is made, counted, made harder and shared, and its link is won', async ({ player }) => {
  const { page } = player;
  const maker = inEditor(player);
  const sign = page.locator('.verdict-sign b');
  await player.open();
  await player.press('Home', 'Editor', 'New Level');
  const bay = await player.button('Truck, up and down').boundingBox();
  await maker.touch({ x: bay.x + 20, y: bay.y + 20 });
  await maker.touch([1, 3]);
  await maker.lift();
  await player.press('Wall');
  await maker.tap([5, 3]);
  await expect(sign).toHaveText('No solution');
  await maker.cell([5, 3]).press('Delete');
  await expect(sign).toHaveText('Solvable in 2');
  const made = await maker.board();
  expect(made.slice(0, 4)).toEqual(['...A..', '...A..', 'XX.A..', '......']);

  await player.press('Harder');
  await expect(sign).toHaveText(/^Solvable in ([3-9]|\d\d)$/);
  await player.press('Undo');
  expect(await maker.board()).toEqual(made);
  await player.press('Redo');
  const harder = await maker.board();
  await page.getByLabel('Level name').fill(NAME);
  await player.press('Play');
  await expect(player.dialog).toHaveCount(0);
  expect(await player.board()).toEqual(harder);
  await page.goBack();
  await player.press('Share');

  await page.goto(`${await page.getByLabel('Link').inputValue()}&quality=low`);
  await player.settled();
  await expect(page.locator('.level-sign b')).toHaveText(NAME);
  const start = unwrap(create({ board: harder }));
  const places = Object.fromEntries(vehicles(start).map((vehicle) => [vehicle.id, { ...vehicle }]));
  for (const { piece, by } of unwrap(solve(start))) {
    const place = places[piece];
    const from = [place.row, place.col] as const;
    place[place.axis === 'horizontal' ? 'col' : 'row'] += by;
    await player.drag(from, [place.row, place.col]);
  }
  await expect(player.dialog).toHaveAttribute('data-result', 'won');
});

test('a pasted board is solved on the board, and is still in My Levels after a reload', async ({ player }) => {
  const { page } = player;
  await player.open();
  const own = await player.board();
  await player.press('Home', 'Editor', 'Paste');
  await page.getByLabel('The board as text').fill('B...AA\nB..C..\nRR.C.D\n...C.D\n.EEE..\n......');
  await expect(player.dialog).toContainText('The hero is R.');
  await player.press('Solution');
  await expect(player.dialog).toContainText('Move 4 of 4', { timeout: 20_000 });
  await player.press('Close');
  await expect(page.locator('.verdict-sign b')).toHaveText('Solvable in 4');

  await player.reload();
  expect(await player.board()).toEqual(own);
  await player.press('Home', 'Editor', 'My Level 1', 'Edit');
  expect((await inEditor(player).board())[2]).toBe('XX.C.D');
});
