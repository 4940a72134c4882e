import { expect, test } from './player';
import { spyOnGpu } from './spies';

test('nothing is drawn at rest under reduced motion, behind a dialog or while hidden', async ({ page, player }) => {
  const gpu = await spyOnGpu(page);
  const drawsAtRest = async () => {
    await player.frames(3);
    const { draws } = await gpu();
    await player.frames(8);
    return (await gpu()).draws - draws;
  };

  await player.open({ level: 1 });
  await player.drag([2, 2], [3, 2]);
  expect(await drawsAtRest(), 'under reduced motion').toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await drawsAtRest(), 'once the system allows motion').toBeGreaterThan(0);
  await player.setHidden(true);
  expect(await drawsAtRest(), 'while hidden').toBe(0);
  await player.setHidden(false);
  expect(await drawsAtRest(), 'when shown again').toBeGreaterThan(0);
  await player.press('Home');
  expect(await drawsAtRest(), 'behind the menu').toBe(0);
});

test.describe(() => {
  test.use({ drawn: false });

  test('a page that nobody has touched for 30 seconds is still until it is touched', async ({ page, player }) => {
    await page.clock.install();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const gpu = await spyOnGpu(page);
    const activityAfter = async (seconds) => {
      await page.clock.fastForward(seconds * 1000);
      await page.clock.runFor(600);
      const { draws } = await gpu();
      await page.clock.runFor(200);
      const looping = await page.locator('.hand').evaluate((hand) => hand.getAnimations()[0].playState);
      return [(await gpu()).draws > draws, looping];
    };
    await player.open();
    await page.locator('.hand').waitFor();
    await page.keyboard.press('Escape');
    expect(await activityAfter(20)).toEqual([true, 'running']);
    expect(await activityAfter(11)).toEqual([false, 'paused']);
    await expect(page.locator('.hand')).toHaveCSS('opacity', '1');
    await page.keyboard.press('a');
    expect(await activityAfter(0)).toEqual([true, 'running']);
  });

  test('a tip gets its picture without a read that would stall the page', async ({ page, player }) => {
    await page.addInitScript(() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
        if (source.className === 'stage') console.error('The stage was read at once');
        drawImage.call(this, source, ...rest);
      };
    });
    await player.open();
    await expect(player.notices.locator('img')).toHaveAttribute('src', /^data:image\/png/);
  });
});

test('fifty restarts and changes of level leave nothing behind on the GPU', async ({ page, player }) => {
  const gpu = await spyOnGpu(page);
  // Each is drawn, since nothing reaches the GPU until then.
  const restart = (times) =>
    player.button('Restart').evaluate(async (button, times) => {
      for (let done = 0; done < times; done++) {
        button.click();
        await new Promise(requestAnimationFrame);
      }
    }, times);
  const visit = async (...levels) => {
    for (const level of levels) {
      await player.press('Levels', /^Campaign/, `Level ${level}`);
      await player.frames(1);
    }
    return gpu();
  };

  await player.open({ quality: 'high' });
  const playable = await gpu();
  await restart(1);
  const first = await gpu();
  await restart(49);
  const last = await gpu();
  expect(last.draws - first.draws).toBeGreaterThanOrEqual(49);
  expect(last.buffers).toBeLessThanOrEqual(first.buffers);
  expect(last.textures).toBeLessThanOrEqual(first.textures);

  const [once, twice] = [await visit(2, 1), await visit(2, 1)];
  expect(twice.buffers).toBeLessThanOrEqual(once.buffers);
  expect(twice.textures).toBeLessThanOrEqual(once.textures);
  expect(twice.shaders, 'shaders linked').toBe(playable.shaders);
});

test('a lost WebGL context comes back with the same picture, and play goes on', async ({ page, player }) => {
  await player.open({ level: 2 });
  await player.type('Escape');
  const [corner, opposite] = await player.pointsOf([0, 0], [5, 5]);
  const clip = { ...corner, width: opposite.x - corner.x, height: opposite.y - corner.y };
  await player.frames(2);
  const before = await page.screenshot({ clip });
  const looksTheSame = async () => before.equals(await page.screenshot({ clip }));

  const loser = await page.locator('canvas').evaluateHandle(async (canvas) => {
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    extension.loseContext();
    await lost;
    return extension;
  });
  expect(await looksTheSame()).toBe(false);
  await loser.evaluate((extension) => extension.restoreContext());
  await expect.poll(looksTheSame).toBe(true);

  await player.drag([1, 2], [0, 2]);
  await expect(player.moves).toHaveText('1');
  expect(await looksTheSame()).toBe(false);
});

test('a browser with no WebGL is told so in words', async ({ page, player, game }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(`/${game}/`);
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(player.grid).toHaveCount(0);
});
