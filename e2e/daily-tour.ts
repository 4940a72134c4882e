// Opens the screens of a daily at their fullest, in any language.
import { readFileSync } from 'node:fs';
import { GAMES, savedState } from './games';
import { levelsOf, match3 } from './match3-levels';
import { expect, type Player } from './player';
import { nearlyOver, playOut, storeOnce } from './saved-game';

/** The thirteenth line of each table. */
const DATE = '2027-01-02';

function dailyOf(game: string) {
  const { core, goodMove } = GAMES[game];
  if (game === 'city-blocks') return playOut(core, {}, 20270102, goodMove);
  const [first, second] = readFileSync(`apps/${game}/dailies.txt`, 'utf8').split('\n')[12].split(' ');
  if (game === 'parking-block') return playOut(core, { board: second }, 0, goodMove);
  const { config } = levelsOf(game).find(({ id }) => id === first);
  return playOut(core, config, Number(second), match3.unwrap(match3.createBot('greedy', Number(second))));
}

/** Calls `look` on the board with a score to beat, the result with a long streak, Share, the menu and the calendar. */
export async function dailyTour(player: Player, look: () => Promise<void>) {
  const { page, game } = player;
  const { core, pathOf } = GAMES[game];
  const played = dailyOf(game);
  const deal = { id: `daily:${DATE}`, seed: played.seed };
  const earlier = Array.from({ length: 12 }, (_, day) => new Date(Date.UTC(2026, 11, 21 + day)).toISOString());
  const result = { stars: 1, merit: 1, better: 'higher', onTime: 1 };
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  await storeOnce(page, game, {
    bookmark: deal,
    [`game:${deal.id}@${deal.seed}`]: nearlyOver(core, played),
    progress: { bests: {}, peaks: {}, dailies: Object.fromEntries(earlier.map((day) => [day.slice(0, 10), result])) },
  });
  await player.open({ daily: DATE, beat: game === 'parking-block' ? 30 : 88_888 });
  await look();

  for (const cell of pathOf(await savedState(player), played.moves.at(-1))) await player.cell(cell).press('Enter');
  await player.tap([0, 0]);
  await expect(player.dialog.locator('.standing')).toContainText('13');
  await look();
  const press = async (selector, then) => {
    await page.locator('dialog[open], body:not(:has(dialog[open]))').locator(selector).first().dispatchEvent('click');
    await page.locator(then).waitFor();
    await look();
  };
  await press('button:has(.icon-share)', '.link-box');
  await player.open();
  await press('button:has(.icon-home)', '.daily .countdown');
  await press('button:has(.icon-calendar)', '.calendar');
}
