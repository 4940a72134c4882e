import { expect, test } from '@playwright/test';
import { apply, cells, create, hint, unwrap } from '@puzzle/match3-core';

const COLORS = { a: 'f24d5c', b: '3f8cff', c: '3ecf6e', d: 'ffd23f', e: 'b866ff', f: 'ff9436' };

test('the plain page of match3-core draws from events just what the rules hold', async ({ page }) => {
  await page.route('**/core/**', (route) =>
    route.fulfill({ path: `packages/match3-core/${new URL(route.request().url()).pathname.slice(6)}` }),
  );
  await page.goto('/core/examples/canvas.html?seed=3');
  const canvas = page.locator('canvas');
  const { width } = await canvas.boundingBox();
  let state = unwrap(
    create({ moves: 20, goals: [{ type: 'score', count: 1500 }], specials: { four: 'line', corner: 'bomb' } }, 3),
  );
  for (let turn = 0; turn < 3; turn++) {
    const move = hint(state);
    for (const { row, col } of [move.from, move.to])
      await canvas.tap({ position: { x: ((col + 0.5) * width) / 8, y: ((row + 0.5) * width) / 8 } });
    state = unwrap(apply(state, move)).state;
    await expect(page.getByRole('status')).toHaveText(`${state.score} of 1500 points, ${state.movesLeft} moves left`);
    await expect(canvas).toHaveAttribute('aria-busy', 'false');
  }
  // Read near each gem's edge, clear of a special's sign.
  const drawn = await canvas.evaluate((element) =>
    Array.from({ length: 64 }, (_, cell) => {
      const [red, green, blue] = element
        .getContext('2d')
        .getImageData((cell % 8) * 100 + 78, (cell >> 3) * 100 + 78, 1, 1).data;
      return ((red << 16) | (green << 8) | blue).toString(16);
    }),
  );
  expect(drawn).toEqual(cells(state).flatMap((row) => row.map(({ piece }) => COLORS[piece.color])));
});
