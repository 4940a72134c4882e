import { expect, test, vi } from 'vitest';
import { Easing } from '../src/motion/easing';
import { Motion } from '../src/motion/motion';

/** Starts an even tween, and notes what it reports. */
function track(motion, duration, options = {}) {
  const tween = { seen: [], done: false };
  motion
    .tween(duration, (progress) => tween.seen.push(progress), { ease: Easing.Linear.None, ...options })
    .then(() => Object.assign(tween, { done: true }));
  return tween;
}

async function step(motion, ...frames) {
  for (const elapsed of frames) motion.step(elapsed);
  await Promise.resolve();
}

test('a tween follows the time given to it, and ends on exactly 1', async () => {
  const motion = new Motion();
  const tween = track(motion, 100);
  await step(motion, 25, 50);
  expect(tween).toEqual({ seen: [0.25, 0.75], done: false });
  await step(motion, 999, 10);
  expect(tween).toEqual({ seen: [0.25, 0.75, 1], done: true });
});

test('a delay counts from when the tween was made', async () => {
  const motion = new Motion();
  await step(motion, 500);
  const tween = track(motion, 100, { delay: 100 });
  await step(motion, 50, 100);
  expect(tween.seen).toEqual([0.5]);
});

test('a tween of no length ends on the next frame', async () => {
  const motion = new Motion();
  const tween = track(motion, 0);
  await step(motion, 0);
  expect(tween).toEqual({ seen: [1], done: true });
});

test('it asks for frames from the start of a tween to its end, and no longer', () => {
  const wake = vi.fn();
  const motion = new Motion(wake);
  expect(motion.step(16)).toBe(false);
  motion.wait(20);
  expect(wake).toHaveBeenCalledOnce();
  expect([16, 16, 16].map((elapsed) => motion.step(elapsed))).toEqual([true, true, false]);
});

test('a tween takes over from one with its key, whose waiter goes on', async () => {
  const motion = new Motion();
  const [first, other] = [track(motion, 100, { key: 'car' }), track(motion, 100)];
  await step(motion, 25);
  const second = track(motion, 100, { key: 'car' });
  await step(motion, 50);
  expect(first).toEqual({ seen: [0.25], done: true });
  expect(second).toEqual({ seen: [0.5], done: false });
  expect(other).toEqual({ seen: [0.25, 0.75], done: false });
});

test('a tween that hands over in its last frame does not end its successor', async () => {
  const motion = new Motion();
  const successors = [];
  motion.tween(10, () => successors.push(track(motion, 100, { key: 'car' })), { key: 'car' });
  await step(motion, 10, 50);
  expect(successors.map(({ seen, done }) => [seen.at(-1), done])).toEqual([[0.5, false]]);
});

test('clear abandons a hurried sequence and puts the speed back', async () => {
  const motion = new Motion();
  const abandoned = track(motion, 100);
  motion.speed = 5;
  await step(motion, 10);
  motion.clear();
  const next = track(motion, 100);
  await step(motion, 25, 100);
  expect(abandoned).toEqual({ seen: [0.5], done: false });
  expect(next.seen).toEqual([0.25, 1]);
});

test('the player’s speed multiplies a hurry, and outlasts `clear`', () => {
  const motion = new Motion();
  const seen = [];
  motion.baseSpeed = 2;
  motion.clear();
  motion.speed = 3;
  motion.tween(600, (progress) => seen.push(progress), { ease: (progress) => progress });
  motion.step(50);
  expect(seen).toEqual([0.5]);
});
