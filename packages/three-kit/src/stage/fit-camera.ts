import { Box2, type OrthographicCamera, type PerspectiveCamera, Vector2, Vector3 } from 'three';

/** An orthographic camera must have a square frustum. */
export type StageCamera = OrthographicCamera | PerspectiveCamera;

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Zooms and shifts the picture, without moving the camera, until `points` just fill `space` on the canvas. */
export function fitCamera(
  camera: StageCamera,
  points: readonly Vector3[],
  space: Rectangle,
  canvas: Pick<Rectangle, 'width' | 'height'>,
): void {
  camera.setViewOffset(1, 1, 0, 0, 1, 1);
  camera.updateMatrixWorld();
  const bounds = new Box2();
  for (const point of points) {
    const { x, y } = new Vector3().copy(point).project(camera);
    bounds.expandByPoint(new Vector2(x, y));
  }
  const size = bounds.getSize(new Vector2());
  const centre = bounds.getCenter(new Vector2());
  const scale = Math.min(Math.max(space.width, 1) / size.x, Math.max(space.height, 1) / size.y);
  const left = (1 + centre.x) * scale - (space.x + space.width / 2);
  const top = (1 - centre.y) * scale - (space.y + space.height / 2);
  camera.setViewOffset(2 * scale, 2 * scale, left, top, canvas.width, canvas.height);
}
