import { Box3, type OrthographicCamera, type PerspectiveCamera, Vector3 } from 'three';

/** An orthographic camera must have a square frustum. */
export type StageCamera = OrthographicCamera | PerspectiveCamera;

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Room at the foot of a space, in pixels. */
export interface Footer {
  /** Left clear even if the picture must shrink. */
  readonly needed: number;
  /** Left clear as far as moving the picture up allows. */
  readonly preferred: number;
}

/** Zooms and shifts the picture, without moving the camera, until `points` just fill `space` on the canvas. */
export function fitCamera(
  camera: StageCamera,
  points: readonly Vector3[],
  space: Rectangle,
  canvas: Pick<Rectangle, 'width' | 'height'>,
  { needed, preferred }: Footer = { needed: 0, preferred: 0 },
): void {
  camera.setViewOffset(1, 1, 0, 0, 1, 1);
  camera.updateMatrixWorld();
  const bounds = new Box3();
  const projected = new Vector3();
  for (const point of points) bounds.expandByPoint(projected.copy(point).project(camera));
  const size = bounds.getSize(new Vector3());
  const centre = bounds.getCenter(new Vector3());
  const scale = Math.min(Math.max(space.width, 1) / size.x, Math.max(space.height - needed, 1) / size.y);
  const spare = space.height - size.y * scale;
  const above = Math.max(0, Math.min(spare / 2, spare - Math.max(needed, preferred)));
  const left = (1 + centre.x) * scale - (space.x + space.width / 2);
  const top = (1 - bounds.max.y) * scale - (space.y + above);
  camera.setViewOffset(2 * scale, 2 * scale, left, top, canvas.width, canvas.height);
}
