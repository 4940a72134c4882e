import { describe, expect, test } from 'vitest';
import { GROUND_HEIGHT, markerPlace, markerTurn } from '../src/map';
import { hardLevelsOf } from '../src/map/chapters/hard-levels';
import { layOutChapters } from '../src/map/chapters/map-layout';
import { restorationOf, STEP_COUNT } from '../src/map/chapters/restoration';

const extrasAfter = (...levels: number[]) => levels.map((level) => ({ level, render: () => null }));
const chaptersOf = (...sizes: number[]) => sizes.map((size) => ({ ids: Array.from({ length: size }, String) }));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('restoration', () => {
  test.each([
    [0, { step: 0, starsNeeded: 3, share: 0 }],
    [3, { step: 1, starsNeeded: 4, share: 0 }],
    [6, { step: 1, starsNeeded: 1, share: 0.75 }],
    [12, { step: 3, starsNeeded: 6, share: 0 }],
    [24, { step: 4, starsNeeded: 1, share: 6 / 7 }],
    [25, { step: 5, starsNeeded: 0, share: 0 }],
    [30, { step: 5, starsNeeded: 0, share: 0 }],
  ])('%i stars in a chapter of ten levels', (stars, expected) => {
    expect(restorationOf(stars, 10)).toEqual(expected);
  });

  test.each([1, 2, 7, 10, 25])('in a chapter of %i, the stars that are asked for are just enough', (levels) => {
    expect(restorationOf(0, levels).step).toBe(0);
    expect(restorationOf(levels * 3, levels).step).toBe(STEP_COUNT);
    for (let stars = 0; restorationOf(stars, levels).starsNeeded; stars++) {
      const { step, starsNeeded } = restorationOf(stars, levels);
      expect(restorationOf(stars + starsNeeded - 1, levels).step).toBe(step);
      expect(restorationOf(stars + starsNeeded, levels).step).toBeGreaterThan(step);
    }
  });
});

test('the road has every level in order, and each extra stop after its level', () => {
  const names = layOutChapters(chaptersOf(4, 3), extrasAfter(1, 3, 5)).map((stops) =>
    stops.map(({ level, extra }) => (extra ? 'extra' : level)).join(' '),
  );
  expect(names).toEqual(['0 1 extra 2 3 extra', '4 5 extra 6']);
});

describe.each([[[]], [[4, 9, 14, 19]]])('the road with extra stops after %j', (levels) => {
  const chapters = layOutChapters(chaptersOf(10, 10), extrasAfter(...levels));

  test('climbs, keeps its stops apart, and fits a screen 320 px wide', () => {
    for (const stops of chapters) {
      for (const [index, stop] of stops.entries()) {
        expect(Math.abs(stop.x)).toBeLessThan(120);
        expect(stop.y).toBeGreaterThan(30);
        expect(stop.y).toBeLessThan(index ? stops[index - 1].y : GROUND_HEIGHT - 50);
        for (const other of stops.slice(0, index)) expect(distance(stop, other)).toBeGreaterThan(74);
      }
    }
  });

  test("leaves room for the player's marker at every level", () => {
    for (const stops of chapters) {
      for (const stop of stops.filter(({ extra }) => !extra)) {
        const marker = markerPlace(stop, markerTurn(stop, stops));
        expect(Math.abs(marker.x)).toBeLessThan(138);
        for (const other of stops) expect(distance(marker, other)).toBeGreaterThan(55);
      }
    }
  });
});

test('a pack says which of its levels are hard', () => {
  const levels = [{ id: 'a' }, { id: 'b', hard: true }, { id: 'c', hard: false }];
  expect([...hardLevelsOf(JSON.stringify({ levels }))]).toEqual(['b']);
});
