import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { fitCamera } from '../src/stage/fit-camera';

const SUBJECT = [new Vector3(-3, 0, -3), new Vector3(4, 1, -3), new Vector3(3, 0, 3), new Vector3(-3, 0, 3)];
const PORTRAIT = { canvas: { width: 390, height: 844 }, space: { x: 10, y: 140, width: 370, height: 600 } };
const LANDSCAPE = { canvas: { width: 844, height: 390 }, space: { x: 200, y: 8, width: 560, height: 300 } };

function onScreen(camera, points, { width, height }) {
  const projected = points.map((point) => point.clone().project(camera));
  const [xs, ys] = [projected.map(({ x }) => ((1 + x) * width) / 2), projected.map(({ y }) => ((1 - y) * height) / 2)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

describe.each([
  ['an orthographic camera', () => new OrthographicCamera(-1, 1, 1, -1, 1, 100)],
  ['a perspective camera', () => new PerspectiveCamera(40, 2, 1, 100)],
])('%s', (_name, create) => {
  const aimed = () => {
    const camera = create();
    camera.position.set(0, 20, 8);
    camera.lookAt(0, 0, 0);
    return camera;
  };

  test.each([
    { ...PORTRAIT, fills: 'width', spare: 'height' },
    { ...LANDSCAPE, fills: 'height', spare: 'width' },
  ])('centres the subject in its space and fills the $fills', ({ canvas, space, fills, spare }) => {
    const camera = aimed();
    // An earlier fit must leave no trace.
    fitCamera(camera, SUBJECT, { x: 5, y: 9, width: 20, height: 70 }, { width: 100, height: 300 });
    fitCamera(camera, SUBJECT, space, canvas);
    const box = onScreen(camera, SUBJECT, canvas);
    expect(box[fills]).toBeCloseTo(space[fills]);
    expect(box[spare]).toBeLessThan(space[spare]);
    expect(box.x + box.width / 2).toBeCloseTo(space.x + space.width / 2);
    expect(box.y + box.height / 2).toBeCloseTo(space.y + space.height / 2);
    expect(camera.position.toArray()).toEqual([0, 20, 8]);
  });

  test.each([PORTRAIT, LANDSCAPE])('keeps a square square on a canvas $canvas.width wide', ({ canvas, space }) => {
    const camera = aimed();
    fitCamera(camera, SUBJECT, space, canvas);
    const diagonal = [-1, 1].map((side) => camera.localToWorld(new Vector3(side, side, -20)));
    const { width, height } = onScreen(camera, diagonal, canvas);
    expect(width).toBeCloseTo(height);
  });

  test('moves up for a footer, and shrinks only for one that is needed', () => {
    const { canvas, space } = PORTRAIT;
    const boxWith = (footer) => {
      const camera = aimed();
      fitCamera(camera, SUBJECT, space, canvas, footer);
      return onScreen(camera, SUBJECT, canvas);
    };
    const plain = boxWith({ needed: 0, preferred: 0 });
    expect(boxWith({ needed: 40, preferred: 60 })).toEqual(plain);
    expect(boxWith({ needed: 0, preferred: 500 })).toMatchObject({
      y: expect.closeTo(space.y),
      width: expect.closeTo(plain.width),
    });
    expect(boxWith({ needed: 500, preferred: 0 })).toMatchObject({
      y: expect.closeTo(space.y),
      height: expect.closeTo(100),
    });
  });

  test('survives a space with no room', () => {
    const camera = aimed();
    fitCamera(camera, SUBJECT, { x: 0, y: 0, width: 0, height: 0 }, PORTRAIT.canvas);
    expect(onScreen(camera, SUBJECT, PORTRAIT.canvas).width).toBeCloseTo(1);
  });
});
