import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Notices } from '../src/page/notices';

let frames = [];

beforeEach(() => {
  frames = [];
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const texts = (notices) => notices.shown.value.map(({ text }) => text);

test('a notice in a background tab waits until it can be seen', () => {
  const notices = new Notices();
  notices.warn('Bad link');
  vi.advanceTimersByTime(60_000);
  for (const frame of frames) frame();
  vi.advanceTimersByTime(5000);
  expect(texts(notices)).toEqual(['Bad link']);
  vi.advanceTimersByTime(5000);
  expect(texts(notices)).toEqual([]);
});

test('a tip replaces a tip but not a fault, and a fault is not shown twice', () => {
  const notices = new Notices();
  notices.warn('Bad link');
  notices.warn('Bad link');
  notices.show({ text: 'Drag' });
  notices.show({ text: 'Tap' });
  expect(texts(notices)).toEqual(['Bad link', 'Tap']);
});

test('news outlasts the tips of a board', () => {
  const notices = new Notices();
  notices.show({ text: 'Progress added', tone: 'news' });
  notices.show({ text: 'Drag' });
  notices.dismissTips();
  expect(texts(notices)).toEqual(['Progress added']);
});
