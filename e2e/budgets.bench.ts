// Measures each page at high quality on its busiest board. Counts must hold; times are only reported.
import { gzipSync } from 'node:zlib';
import { thingsOn } from '../packages/match3-view/src/board/things';
import { saveCity } from './city';
import { slideToWin } from './games';
import { levelsOf, MATCH3_GAMES, match3, pathOf, stateAfter } from './match3-levels';
import { expect, test } from './player';
import { drawingSwitch, spyOnFrames, spyOnGpu } from './spies';

const { cells, create, hint, unwrap } = match3;

const BUDGETS = { 'gzip kB': 250, 'draw calls': 30, triangles: 60_000, 'shaders linked in play': 0 };
const MOVES = 4;
/** Scenery, not cars, decides a level's triangles, and this one has the most. */
const HEAVIEST_CAR_PARK = 40;

/** Each model on a board costs a draw call, and each thing costs triangles. */
function busyness({ config }) {
  const slots = cells(unwrap(create(config, 1)))
    .flat()
    .filter(({ hole }) => !hole);
  const things = slots.flatMap(thingsOn);
  const models = things.map(({ kind, color, state }) => color ?? (kind === 'block' ? `block${state}` : kind));
  return 10 * new Set(models).size + slots.length + things.length;
}

async function playMatch3(player, game, ready) {
  const levels = levelsOf(game);
  const [busiest] = levels.toSorted((a, b) => busyness(b) - busyness(a));
  await player.open({ level: levels.indexOf(busiest) + 1, seed: 1, quality: 'high' });
  await ready(`level ${levels.indexOf(busiest) + 1}`);
  let state = unwrap(create(busiest.config, 1));
  for (let move = 0; move < MOVES; move++) {
    await player.drag(...pathOf(hint(state)));
    state = stateAfter(state, hint(state));
  }
}

async function playParking(player, _game, ready) {
  await player.open({ level: HEAVIEST_CAR_PARK, quality: 'high' });
  await ready(`level ${HEAVIEST_CAR_PARK}`);
  await slideToWin(player, MOVES);
}

async function playCity(player, _game, ready) {
  const board = `${'8 8 8 8 8\n'.repeat(4)}8 8 . . .`;
  await saveCity(player.page, { board, queue: [7, 7, 7, 8], jokers: 21 }, 1, [{ type: 'joker', tier: 7 }]);
  await player.open({ quality: 'high' });
  await ready('a board of Sun Spires');
  await player.tap([4, 2], [4, 3], [4, 4], [4, 2]);
}

function medianScriptMs(frames) {
  const times = frames.flatMap(({ ms, busy }) => (busy ? [ms] : [])).sort((a, b) => a - b);
  return Number(times[times.length >> 1].toFixed(1));
}

const PLAYS = {
  'city-blocks': playCity,
  'parking-block': playParking,
  ...Object.fromEntries(MATCH3_GAMES.map((game) => [game, playMatch3])),
};

for (const [game, play] of Object.entries(PLAYS)) {
  test.describe(game, () => {
    test.use({ game });

    test('keeps to its budgets', async ({ player, page }) => {
      const [gpu, frames] = [await spyOnGpu(page), await spyOnFrames(page)];
      const downloads = [];
      page.on('response', (response) => response.url().startsWith('http') && downloads.push(response.body()));
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      let atStart: { board: string; bytes: number; shaders: number };
      await play(player, game, async (board) => {
        const bytes = (await Promise.all(downloads)).reduce((sum, body) => sum + gzipSync(body).length, 0);
        atStart = { board, bytes, shaders: (await gpu()).shaders };
        await frames();
      });

      const drawn = await frames();
      const figures = {
        'gzip kB': Math.round(atStart.bytes / 1000),
        'draw calls': Math.max(...drawn.map(({ calls }) => calls)),
        triangles: Math.max(...drawn.map(({ triangles }) => triangles)),
        'shaders linked in play': (await gpu()).shaders - atStart.shaders,
        'median script ms in a move': medianScriptMs(drawn),
      };
      console.table({ [`${game}, ${atStart.board}`]: figures });
      for (const [name, budget] of Object.entries(BUDGETS))
        expect.soft(figures[name], name).toBeLessThanOrEqual(budget);
    });

    test('times its script when no drawing shares the cores', async ({ player, page }) => {
      const setDrawing = await drawingSwitch(page);
      const frames = await spyOnFrames(page);
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await play(player, game, async () => {
        await setDrawing(false);
        await frames();
      });
      const drawn = await frames();
      console.table({
        [game]: { frames: drawn.length, 'median script ms, draw calls dropped': medianScriptMs(drawn) },
      });
      expect(drawn.length).toBeGreaterThan(MOVES);
    });
  });
}
