import { expect, test } from '@playwright/test';
import { games } from '../../tooling/sound/games';
import { loadSoundTools } from '../../tooling/sound/load-in-page';
import { MUSIC, SECTION } from '../sound/limits';

for (const game of games) {
  test(`${game}: the whole song is level, from each section to the next and round to the first`, async ({ page }) => {
    test.setTimeout(600_000);
    const tools = await loadSoundTools(page);
    const { whole, sections } = await tools.evaluate(async ({ bankOf, levelsOf, renderSong, sectionsReport }, game) => {
      const { song } = bankOf(game);
      const sound = await renderSong(song);
      return { whole: levelsOf(sound), sections: sectionsReport(song, sound) };
    }, game);
    expect.soft(whole.average).toBeGreaterThan(MUSIC.quietest);
    expect.soft(whole.average).toBeLessThan(MUSIC.loudest);
    for (const { firstBar, average, onPhone, peak, stepToNext } of sections) {
      const name = `the section at bar ${firstBar}`;
      expect.soft(Math.abs(average - whole.average), name).toBeLessThan(SECTION.fromSong);
      expect.soft(Math.abs(stepToNext), name).toBeLessThan(SECTION.step);
      expect.soft(average - onPhone, name).toBeLessThan(5);
      expect.soft(peak, name).toBeLessThan(-4);
    }
  });
}
