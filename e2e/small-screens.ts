import { layoutFaults } from './layout-faults';
import { expect, type Player } from './player';
import { tour } from './tour';

/** The smallest phone both ways, two more on their sides, and a common one behind its browser's toolbars. */
const SMALL_SCREENS = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 667, height: 375 },
  { width: 844, height: 340 },
  { width: 390, height: 664 },
];

/** Turns and resizes the phone with what is now on show, and then puts it back. */
export async function expectToFit(player: Player) {
  const { page } = player;
  const before = page.viewportSize();
  const screen = await page.evaluate(() => document.querySelector('dialog[open]')?.ariaLabel ?? 'The board');
  for (const size of SMALL_SCREENS) {
    await page.setViewportSize(size);
    await player.frames(2);
    expect.soft(await page.evaluate(layoutFaults), `${screen} at ${size.width}×${size.height}`).toEqual([]);
  }
  await page.setViewportSize(before);
}

export async function expectTourToFit(player: Player, language: string) {
  // Tips stay until they have been measured.
  await player.page.addInitScript(() => {
    const { setTimeout: start } = window;
    window.setTimeout = (work, ms) => (ms > 2500 ? 0 : start(work, ms));
  });
  await tour(player, () => expectToFit(player));
  await expect(player.page.locator('html')).toHaveAttribute('lang', language);
}
