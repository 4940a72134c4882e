// Opens every screen that a game has without a ranking server, in any language.
import * as slide from '@puzzle/slide-core';
import { GAMES, savedState } from './games';
import { levelsOf, match3 } from './match3-levels';
import { expect, type Player } from './player';
import { nearlyOver, playOut, storeOnce } from './saved-game';

function match3Game(game: string, index: number, status: string) {
  const { id, config } = levelsOf(game).at(index);
  for (let seed = 1; ; seed++) {
    const played = playOut(
      match3,
      config,
      seed,
      match3.unwrap(match3.createBot(status === 'won' ? 'greedy' : 'random', seed)),
    );
    // The tour makes the last move by pressing its cells in turn, which would fire a special and not swap it.
    const isPressable = config.firing !== 'tap' || played.moves.at(-1).tap;
    if (played.state.status === status && isPressable) return { id, played };
  }
}

function lastCarPark() {
  const board = GAMES['parking-block'].ids.at(-1);
  const moves = slide.unwrap(slide.solve(slide.unwrap(slide.create({ board }))));
  return { id: board, seed: 0, played: { config: { board }, seed: 0, moves } };
}

/** Between them they have the fullest HUD and each of the fullest results: a finale, a win, and a loss with goals left. */
const ENDINGS = {
  'city-blocks': () => {
    const { core, goodMove } = GAMES['city-blocks'];
    return { id: 'city', played: playOut(core, {}, 1, goodMove) };
  },
  'diamond-dungeon': () => match3Game('diamond-dungeon', 38, 'lost'),
  'fruity-party': () => match3Game('fruity-party', 0, 'won'),
  'jewel-classic': () => match3Game('jewel-classic', -1, 'won'),
  'parking-block': lastCarPark,
};

/** The labels may be in any language, so buttons are known by their icons. */
const icon = (name) => `button:has(.icon-${name})`;

/** Calls `look` on each screen. The first two are the board with a complaint about a link, and with a tip. */
export async function tour(player: Player, look = async () => {}) {
  const { page, game } = player;
  const { core, pathOf } = GAMES[game];
  const { id, seed, played } = ENDINGS[game]();
  const slot = seed === undefined ? `game:${id}` : `game:${id}@${seed}`;
  await storeOnce(page, game, { bookmark: { id, seed }, [slot]: nearlyOver(core, played) });
  await player.open({ seed: 'none' });
  await look();
  await player.open();
  await look();

  const visit = async (selector, inside = async () => {}) => {
    const button = page.locator('dialog[open], body:not(:has(dialog[open]))').locator(selector).first();
    if (!(await button.count())) return;
    const before = await page.evaluateHandle(() => document.querySelector('dialog'));
    await button.dispatchEvent('click');
    await page.waitForFunction((old) => !old?.isConnected && document.querySelector('dialog:not(.loading)'), before);
    await look();
    await inside();
    await page.keyboard.press('Escape');
  };
  // The three match-3 games share it.
  const tourEditor = async () => {
    await visit(icon('plus'), async () => {
      await visit('.goals-key', () => visit('.stepper .picture-key'));
      await visit(icon('settings'), async () => {
        for (const name of ['arrow', 'clock']) await visit(icon(name));
      });
      for (const selector of ['.verdict .key', icon('share')]) await visit(selector);
    });
    await visit('.level-cards button', () => visit(icon('bin')));
  };
  const tourParkingEditor = async () => {
    await visit(icon('plus'), async () => {
      for (const name of ['grid', 'share']) await visit(icon(name));
      await visit(icon('paste'), async () => {
        await page.locator('textarea').fill('AA.......B..CC.B....................\n....AA..........');
        await expect(page.locator('dialog select')).toHaveCount(2);
        await look();
      });
    });
    await visit('.level-cards button', () => visit(icon('bin')));
  };
  for (const selector of ['button.joker', 'button.ladder']) await visit(selector);
  await visit(`${icon('restart')}, ${icon('plus')}`);
  await visit(icon('home'), async () => {
    await visit(icon('map'), async () => {
      // Parking Block's campaign, and the grade with the longest name.
      for (const district of [1, 6]) await visit(`.town-part:nth-child(${district}) .town-district`);
    });
    for (const name of ['help', 'crown', 'calendar']) await visit(icon(name));
    if (game === 'city-blocks') await visit(icon('chart'));
    if (game === 'diamond-dungeon') await visit(icon('pencil'), tourEditor);
    if (game === 'parking-block') await visit(icon('pencil'), tourParkingEditor);
    await visit(icon('settings'), () => visit(icon('share'), () => visit(icon('save'))));
  });

  // By keys, which reach a cell whatever hides it.
  for (const cell of pathOf(await savedState(player), played.moves.at(-1))) await player.cell(cell).press('Enter');
  await player.tap([0, 0]);
  await expect(player.dialog).toHaveAttribute('data-result');
  await look();
  await visit(icon('share'), async () => {
    await visit(icon('picture'));
    await visit('.to-replay', () => visit(icon('share')));
  });
}
