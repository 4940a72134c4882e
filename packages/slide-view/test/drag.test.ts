import { expect, test } from 'vitest';
import { Drag } from '../src/play/drag';

const ROOM = { min: -1, max: 2 };

/** The sides that a vehicle grabbed at 0 hits as the finger goes through these places. */
function thuds(range, ...fingers) {
  const drag = new Drag(range, 0);
  return fingers.map((finger) => drag.moveTo(finger)).filter(Boolean);
}

test.each([1.5, 2.25, 3.4])('a vehicle grabbed at %d stays under the finger', (grabbedAt) => {
  const drag = new Drag(ROOM, grabbedAt);
  for (const travel of [0, 0.3, 1.7, -0.6]) {
    drag.moveTo(grabbedAt + travel);
    expect(drag.offset).toBeCloseTo(travel);
  }
});

test('it stops hard however far the finger jumps, and waits there for the finger to come back', () => {
  const drag = new Drag(ROOM, 0);
  const offsets = [1000, 3, 1.5, -1000].map((finger) => {
    drag.moveTo(finger);
    return drag.offset;
  });
  expect(offsets).toEqual([2, 2, 1.5, -1]);
});

test.each([
  ['pushing on', ROOM, [2.1, 3, 50], [1]],
  ['a finger trembling at the blocker', ROOM, [2.1, 1.9, 2.1, 1.8, 2.2], [1]],
  ['backing off and ramming again', ROOM, [3, 1, 3], [1, 1]],
  ['one end and then the other', ROOM, [3, -3], [1, -1]],
  ['free travel', ROOM, [1, 2, -1], []],
  ['a tap on a boxed-in vehicle', { min: 0, max: 0 }, [0.1, -0.1], []],
  ['a finger trembling on a boxed-in vehicle', { min: 0, max: 0 }, [1, -0.02, 0.02, -0.02, 0.02], [1]],
  ['shaking a boxed-in vehicle', { min: 0, max: 0 }, [1, 0, -1], [1, -1]],
])('thuds for %s', (_name, range, fingers, sides) => {
  expect(thuds(range, ...fingers)).toEqual(sides);
});

test('a wobble is a tap, but a drag that comes back is not', () => {
  const drag = new Drag(ROOM, 0);
  drag.moveTo(0.1);
  expect(drag.isTap).toBe(true);
  drag.moveTo(0.5);
  drag.moveTo(0);
  expect(drag.isTap).toBe(false);
});

test.each([
  [0.4, 0],
  [-0.4, 0],
  [0.6, 1],
  [-0.6, -1],
  [9, 2],
])('letting go at %d slides %i', (finger, cells) => {
  const drag = new Drag(ROOM, 0);
  drag.moveTo(finger);
  expect(drag.slide).toBe(cells);
});
