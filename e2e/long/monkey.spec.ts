import { Random } from '@puzzle/three-kit/rules';
import { GAMES, rowsOf, savedState } from '../games';
import { expect, type Player, test } from '../player';
import { drawingSwitch } from '../spies';

// biome-ignore-start lint/suspicious/noUndeclaredEnvVars: turbo does not run the browser tests
const STEPS = Number(process.env.MONKEY_STEPS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
// biome-ignore-end lint/suspicious/noUndeclaredEnvVars: as above
const STEPS_A_ROUND = 200;
/** Software drawing is most of a step's cost, so only a round's last steps reach the canvas. */
const STEPS_DRAWN = 10;
const SIZES = [
  [390, 844],
  [844, 390],
  [320, 568],
];
/** Out of 255, in the mean colour of a cell's middle. The glow of an idle hint stays under it. */
const SAME_COLOUR = 22;

test.use({ screenshot: 'only-on-failure' });

/** The lantern stays where the player last pointed, which a reload forgets. */
async function parkLantern(player: Player) {
  const [corner] = await player.pointsOf([0, 0]);
  await player.page.mouse.move(corner.x, corner.y);
  await redraw(player);
}

/** A page that comes back into view draws a frame. */
async function redraw(player: Player) {
  await player.setHidden(false);
  await player.frames(2);
}

/** The mean colour that the canvas shows in the middle of each cell. */
async function coloursOf(player: Player) {
  const { page } = player;
  if (player.game === 'diamond-dungeon') await parkLantern(player);
  const picture = await page.screenshot({ style: '.page * { visibility: hidden !important }' });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const scale = image.width / innerWidth;
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [...document.querySelectorAll('[role=gridcell]')].flatMap((cell) => {
      const { x, y, width } = cell.getBoundingClientRect();
      const { data } = pen.getImageData(...[x + width / 4, y + width / 4, width / 2, width / 2].map((n) => n * scale));
      return [0, 1, 2].map(
        (channel) => data.filter((_, at) => at % 4 === channel).reduce((a, b) => a + b) / (data.length / 4),
      );
    });
  }, picture.toString('base64'));
}

const gapBetween = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

async function comeToRest(player: Player) {
  do {
    await player.type('Escape');
    await player.frames(2);
  } while (await player.page.locator('dialog[open], [aria-busy=true]').count());
}

/** A board keeps the room that it gave to a tip until the next move, or until the phone is turned. */
async function coloursAtFullSize(player: Player) {
  await comeToRest(player);
  const { width, height } = player.page.viewportSize();
  for (const size of [
    { width: height, height: width },
    { width, height },
  ]) {
    await player.page.setViewportSize(size);
    await player.frames(3);
  }
  return coloursOf(player);
}

/** A page that has just loaded draws the state itself, so it shows what the played picture should be. */
async function expectAgreement(player: Player) {
  await comeToRest(player);
  const rows = rowsOf(player.game, await savedState(player));
  expect(await player.board(), 'the mirror').toEqual(rows);
  await player.page.evaluate(() => document.activeElement.blur());
  let played: number[];
  await expect(async () => {
    played = await coloursAtFullSize(player);
    expect(gapBetween(played, await coloursOf(player)), 'a still picture').toBe(0);
  }).toPass({ timeout: 30_000 });
  // Compare this with the screenshot that a failure leaves.
  await player.page.screenshot({ path: test.info().outputPath('before-reload.png') });
  await player.reload();
  expect(await player.board(), 'the mirror after a reload').toEqual(rows);
  await expect
    .poll(async () => gapBetween(played, await coloursAtFullSize(player)), { message: 'the picture', timeout: 30_000 })
    .toBeLessThan(SAME_COLOUR);
  return played;
}

function actionsFor(player: Player, random: Random) {
  const { page, game } = player;
  const { core, pathOf } = GAMES[game];
  const anywhere = () => ({ x: random.below(page.viewportSize().width), y: random.below(page.viewportSize().height) });
  const stroke = async (points, end = () => player.lift()) => {
    for (const point of points) await player.touch(point);
    await end();
  };
  const legalPath = async () => {
    const state = await savedState(player);
    const move = state && random.pick(core.legalMoves(state).filter(({ type }) => !type || type === 'place'));
    return move ? pathOf(state, move) : [anywhere()];
  };
  const weighted = [
    [40, async () => stroke(await legalPath())],
    [12, () => stroke([anywhere()])],
    [12, () => stroke([anywhere(), anywhere(), anywhere()])],
    [8, async () => stroke(await legalPath(), () => player.interrupt())],
    [
      6,
      async () =>
        stroke(await legalPath(), () =>
          player
            .touch(anywhere(), 1)
            .then(() => player.lift(1))
            .then(() => player.lift()),
        ),
    ],
    [10, () => player.settled()],
    [8, () => page.keyboard.press(random.pick(['Escape', 'ArrowDown', 'ArrowRight', 'Shift+ArrowLeft', 'Enter']))],
    [
      3,
      () =>
        page.setViewportSize(Object.fromEntries(random.pick(SIZES).map((side, at) => [at ? 'height' : 'width', side]))),
    ],
    [1, () => player.reload()],
  ];
  return weighted.flatMap(([weight, action]) => Array(weight).fill(action));
}

for (const [game, { ids, goodMove, pathOf }] of Object.entries(GAMES)) {
  test.describe(game, () => {
    test.use({ game });

    test(`the picture and the mirror agree with the rules through ${STEPS} random steps`, async ({ player, page }) => {
      test.setTimeout(STEPS * 2000 + 120_000);
      const random = new Random(SEED);
      await page.addInitScript((seed) => {
        crypto.getRandomValues = (array) => {
          sessionStorage.deals = Number(sessionStorage.deals ?? seed) + 1;
          return array.fill(Number(sessionStorage.deals));
        };
      }, SEED);
      const setDrawing = await drawingSwitch(page);
      await player.open();
      const start = await expectAgreement(player);
      const state = await savedState(player);
      await player.drag(...pathOf(state, goodMove(state)));
      expect(gapBetween(start, await expectAgreement(player)), 'one move shows in the picture').toBeGreaterThan(
        SAME_COLOUR,
      );

      const actions = actionsFor(player, random);
      for (let round = 0; round < STEPS / STEPS_A_ROUND; round++) {
        const bookmark = { format: 1, data: { id: random.pick(ids), seed: game === 'parking-block' ? 0 : undefined } };
        await page.evaluate(
          ([key, text]) => localStorage.setItem(key, text),
          [`puzzle:${game}:bookmark`, JSON.stringify(bookmark)],
        );
        await setDrawing(false);
        await player.reload();
        for (let step = 0; step < STEPS_A_ROUND; step++) {
          if (step === STEPS_A_ROUND - STEPS_DRAWN) {
            await setDrawing(true);
            await redraw(player);
          }
          const inDialog = await player.dialog.count();
          await (inDialog && random.below(2) ? page.keyboard.press('Escape') : random.pick(actions)());
        }
        // Ambient motion, if the monkey has switched it on, would differ after a reload.
        if (await page.locator('html:not(.still)').count()) {
          await page.evaluate((key) => localStorage.removeItem(key), `puzzle:${game}:settings`);
          await player.reload();
        }
        await expectAgreement(player);
      }
    });
  });
}
