import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawBorder, drawScene } from '../src/map/chapters/draw-scene';
import type { MapArt } from '../src/map/chapters/map-art';
import { STEP_COUNT } from '../src/map/chapters/restoration';

const PHONE_REACH = 200;
/** A phone parses a scene as it scrolls near, so a scene must stay small. */
const MOST_ELEMENTS = 2200;

/** The picture without its colours. */
const shapesOf = (svg: string): string => svg.replace(/<(linear|radial)Gradient.*Gradient>/, '').replace(/#\w+/g, '');

function expectSound(svg: string): void {
  expect(svg.match(/NaN|undefined|Infinity|<filter|\d--\d|(width|height|rx|ry)="-/)?.[0]).toBeUndefined();
  const colors = [...svg.matchAll(/(?:fill|stroke|stop-color)="(#[^"]*)"/g)].map(([, color]) => color);
  expect(colors.filter((color) => !/^#[\da-f]{6}$/.test(color))).toEqual([]);
}

/** Tests the map of the game in `folder`. */
export function describeMap(art: MapArt, folder: URL): void {
  test('the map has a scene for each chapter, and a name for each step', () => {
    expect(new Set(art.scenes).size).toBeGreaterThanOrEqual(readdirSync(new URL('levels', folder)).length);
    expect(art.steps).toHaveLength(STEP_COUNT);
    expectSound(drawBorder(art, PHONE_REACH));
  });

  test.each([...art.scenes.keys()])(
    'scene %i is light to draw, and each step changes more than its colours',
    (chapter) => {
      const steps = Array.from({ length: STEP_COUNT + 1 }, (_, step) => drawScene(art, chapter, step, PHONE_REACH));
      expect(new Set(steps.map(shapesOf)).size).toBe(STEP_COUNT + 1);
      for (const svg of steps) {
        expectSound(svg);
        expect(svg.match(/<\w/g).length).toBeLessThan(MOST_ELEMENTS);
      }
    },
  );
}
