import { gzipSync } from 'node:zlib';
import * as merge from '@puzzle/merge-core';
import { confirm, placeLast } from '../../../e2e/city';
import { GAMES } from '../../../e2e/games';
import { expect, test } from '../../../e2e/player';
import { nearlyOver, playOut, savedGame, storeOnce } from '../../../e2e/saved-game';
import { drawingSwitch, spyOnVibration } from '../../../e2e/spies';

const { apply, create, formatBoard, legalMoves, preview, unwrap } = merge;

test.use({ game: 'city-blocks' });

const rowsOf = (state) => formatBoard(state).replaceAll(' ', '').split('\n');
const queueOf = (page) => page.locator('.queue li').evaluateAll((items) => items.map((item) => +item.dataset.tier));

test('a city is played to its end, with a joker and a reload', async ({ player, page }) => {
  const setDrawing = await drawingSwitch(page);
  await player.open({ seed: 98 });
  let state = unwrap(create({}, 98));
  const corner = await player.pointsOf([0, 0]);
  while (state.status === 'playing') {
    if (state.placements === 4) {
      await player.press(/^Joker/, /^House/);
      state = unwrap(apply(state, { type: 'joker', tier: 2 })).state;
      await player.reload();
      expect([await player.board(), await queueOf(page)]).toEqual([rowsOf(state), state.queue]);
    }
    // Drawing is slow, so only the start and the end are drawn.
    await setDrawing(state.placements < 5 || state.emptyCells === 1);
    const places = legalMoves(state).filter(({ type }) => type === 'place');
    const spaced = places.toSorted((a, b) => ((a.row + a.col) % 2) - ((b.row + b.col) % 2));
    const move = spaced.find((each) => !unwrap(preview(state, each)).merges.length) ?? places[0];
    expect(await player.pointsOf([0, 0]), 'the board under a tip and any banner').toEqual(corner);
    // The game takes a move while the last is still playing.
    await player.touch([move.row, move.col]);
    await player.lift();
    state = unwrap(apply(state, move)).state;
    if (state.status === 'playing') continue;
    await expect(page.locator('.caution')).toContainText('This fills the board');
    await confirm(player, [move.row, move.col]);
  }
  expect(await player.board()).toEqual(rowsOf(state));
  await expect(page.locator('dialog[data-result=lost]')).toContainText(state.score.toLocaleString('en'));
  await player.press('Menu', 'Statistics');
  await expect(player.dialog).toContainText(`Best population${state.score.toLocaleString('en')}`);
  await expect(player.dialog).toContainText('Cities built1');
});

test.describe(() => {
  test.use({ drawn: false });

  test('a finger builds where it lifts, and Undo deals the same again', async ({ player, page }) => {
    const vibrations = await spyOnVibration(page);
    await player.open({ seed: 1 });
    await player.drag([2, 2], [2, 3], [-2, -2]);
    await player.drag([2, 2], [0, 0]);
    const next = await page.locator('.queue li').first().boundingBox();
    await player.touch({ x: next.x + next.width / 2, y: next.y + next.height / 2 });
    await player.drag([3, 3], [0, 1]);
    expect(await player.board()).toEqual(['11...', '.....', '.....', '.....', '.....']);

    await player.tap([1, 1]);
    expect((await vibrations()).slice(-2)).toEqual([50, [50, 50, 50]]);
    const queue = await queueOf(page);
    await player.press('Undo', 'Undo');
    await player.settled();
    await player.tap([4, 4]);
    expect([await player.board(), await queueOf(page)]).toEqual([['11...', '.....', '.....', '.....', '....1'], queue]);
    await expect(page.getByText('Undo used')).toBeVisible();

    await player.press('New City', 'Cancel');
    await expect(page.locator('[data-hud=score]')).toHaveText('30');
  });

  test('a tap on a tall building builds nothing, but uncovers the cell behind for a second tap', async ({
    player,
    page,
  }) => {
    const board = '. . . . .\n. . . . .\n. . 7 . .\n. . . . .\n. . . . .';
    await storeOnce(page, 'city-blocks', {
      'game:city': savedGame(merge, {
        config: { board, queue: [1, 1, 1], jokers: 2 },
        seed: 1,
        moves: [{ type: 'joker', tier: 2 }],
      }),
    });
    await player.open();
    const buildings = async () => (await player.board()).join('').replaceAll('.', '');
    const [upperHalf] = await player.pointsOf([1, 1]);
    // Sent from within the page, so that the two taps are quick however slow the machine is.
    const captions = await page.locator('canvas').evaluate(async (canvas, { x: clientX, y: clientY }) => {
      for (const type of ['pointerdown', 'pointerup', 'pointerdown', 'pointerup'])
        canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
      await new Promise(requestAnimationFrame);
      return document.querySelector('.captions').textContent;
    }, upperHalf);
    expect(captions).toMatch(/^Skyscraper: .*Tap again/);
    expect(await buildings()).toBe('7');

    await expect(page.locator('.captions')).toBeEmpty();
    await player.tap([1, 1]);
    expect((await player.board())[1]).toBe('.2...');
    await player.tap([1, 2]);
    expect((await player.board())[1], 'a cell that shows beside it').toBe('.21..');
  });

  test('Undo leaves no trace in Statistics, and works again after a move and a reload', async ({ player, page }) => {
    const moves = [0, 1, 2].map((col) => ({ type: 'place', row: 0, col }));
    await storeOnce(page, 'city-blocks', {
      'game:city': savedGame(merge, { config: { queue: [1, 1, 1, 1], jokers: 9 }, seed: 1, moves }),
    });
    await page.setViewportSize({ width: 390, height: 720 });
    await player.open();
    const buildings = async () => (await player.board()).join('').replaceAll('.', '');

    // Each of these buttons lies over an empty tile, which the second tap must not build on.
    await player.press(/^Joker/);
    await player.doubleTap(/^Apartments/);
    expect([await buildings(), (await queueOf(page))[0]]).toEqual(['2', 3]);
    await player.tap([4, 4]);
    await player.press('Undo');
    await player.doubleTap('Cancel');
    expect(await buildings()).toBe('23');
    await player.press('Undo');
    await player.doubleTap('Undo');
    expect(await buildings()).toBe('2');
    await expect(player.button('Undo')).toBeDisabled();

    await player.press('Menu', 'Statistics');
    await expect(player.dialog).toContainText(/Best population30Highest tier2: House/);
    await player.press('Close');
    await player.doubleTap('Continue');
    expect(await buildings()).toBe('2');

    await player.tap([4, 4]);
    await player.reload();
    await player.press('Undo');
    expect(await buildings()).toBe('2');
  });

  test('a tie is no new best, and New City offers a city that has come from another device', async ({
    player,
    page,
  }) => {
    const city = playOut(merge, {}, 5, GAMES['city-blocks'].goodMove);
    const progress = { bests: {}, peaks: { population: city.state.score } };
    await storeOnce(page, 'city-blocks', { progress, 'game:city': nearlyOver(merge, city) });
    await player.open();
    await placeLast(player, city.moves.at(-1));
    await expect(player.dialog).toContainText('a tie with your best');

    const games = { 'game:city': savedGame(merge, { ...city, moves: city.moves.slice(0, 3) }) };
    const transfer = JSON.stringify({ kind: 'puzzle-progress', format: 1, game: 'city-blocks', progress, games });
    await page.goto(`${page.url()}#progress=${gzipSync(transfer).toString('base64url')}`);
    await player.press('Add', 'New City');
    await expect(player.dialog).toContainText('An unfinished game');
    await player.press('Continue');
    expect(await player.board()).toEqual(rowsOf(unwrap(merge.replay(games['game:city'].record))));
    await page.waitForFunction(() => !history.state.puzzleDialogs);
    expect(page.url()).not.toContain('#');
  });
});
