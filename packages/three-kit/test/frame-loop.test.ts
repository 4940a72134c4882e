import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../src/stage/frame-loop';

afterEach(() => vi.unstubAllGlobals());

/** A loop on a display whose frames come only when the test runs them. */
function loopAt(rate, { ambient = false, inPlay = false } = {}) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const waiting = [];
  const game = { ambient, inPlay, wantsTiming: false, frameMs: undefined };
  let time = 0;
  let drawn = [];
  vi.stubGlobal('document', page);
  vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback));
  const loop = new FrameLoop({
    draw: (elapsed, followsPlay) => {
      drawn.push({ elapsed, followsPlay });
      return game.inPlay;
    },
    wantsAmbient: () => game.ambient,
    wantsDisplayTimed: () => game.wantsTiming,
    onDisplayTimed: (frameMs) => Object.assign(game, { frameMs, wantsTiming: false }),
  });
  loop.request();
  return {
    loop,
    game,
    waiting,
    /** Returns what was drawn in those frames. */
    run(frames, gap = 1000 / rate) {
      drawn = [];
      for (let frame = 0; frame < frames; frame++) {
        time += gap;
        for (const callback of waiting.splice(0)) callback(time);
      }
      return drawn;
    },
    setHidden(hidden) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
    },
  };
}

test('at rest, any number of requests draw one frame, and then the loop sleeps', () => {
  const { loop, run, waiting } = loopAt(60);
  loop.request();
  loop.request();
  expect(run(60)).toHaveLength(1);
  expect(waiting).toEqual([]);
});

test.each([60, 120])('play draws every frame at %i Hz, until it ends', (rate) => {
  const { game, run } = loopAt(rate, { inPlay: true });
  expect(run(rate)).toHaveLength(rate);
  game.inPlay = false;
  expect(run(rate)).toHaveLength(1);
});

test.each([30, 60, 75, 90, 120, 144, 240])('ambient motion draws at most 30 frames a second at %i Hz', (rate) => {
  const { run } = loopAt(rate, { ambient: true });
  run(1);
  const drawn = run(10 * rate);
  expect(drawn.length).toBeLessThanOrEqual(300);
  expect(drawn.length).toBeGreaterThanOrEqual(250);
});

test('a request does not wait for the next ambient frame, and ambient gaps do not count as slow play', () => {
  const { loop, game, run } = loopAt(120, { ambient: true });
  run(1);
  game.inPlay = true;
  loop.request();
  expect(run(3).map(({ followsPlay }) => followsPlay)).toEqual([false, true, true]);
});

test('a hidden page draws nothing, and picks up where it was', () => {
  const { loop, run, waiting, setHidden } = loopAt(60, { ambient: true, inPlay: true });
  run(5);
  setHidden(true);
  expect(run(300)).toEqual([]);
  loop.request();
  expect(waiting).toEqual([]);
  setHidden(false);
  expect(run(1)[0].elapsed).toBe(16);
});

test('neither a rest nor a stall makes motion skip to its end', () => {
  const { loop, game, run } = loopAt(60);
  run(600);
  game.inPlay = true;
  loop.request();
  expect(run(1)[0].elapsed).toBe(16);
  expect(run(1, 5000)[0].elapsed).toBe(250);
});

test.each([30, 60])('a display of %i Hz is timed once play ends, in frames that are left undrawn', (rate) => {
  const { game, run } = loopAt(rate, { ambient: true, inPlay: true });
  game.wantsTiming = true;
  expect(run(20)).toHaveLength(20);
  game.inPlay = false;
  run(1);
  expect([...run(1, 90), ...run(1, 90), ...run(4)]).toEqual([]);
  expect(game.frameMs).toBeCloseTo(1000 / rate);
  expect(run(2)).not.toEqual([]);
});
