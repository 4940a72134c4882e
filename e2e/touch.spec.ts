import { expect, test } from './player';

test.use({ drawn: false });

test('a tap on a button straight after a flick on the board is not swallowed', async ({ page, player }) => {
  await player.open();
  const mute = player.button('Mute');
  const { x, y, width, height } = await mute.boundingBox();
  for (const pressed of ['true', 'false', 'true']) {
    await player.flick([5, 1], [5, 2], [5, 3], [5, 4]);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(mute).toHaveAttribute('aria-pressed', pressed);
  }
});
