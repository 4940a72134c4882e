import {
  type InstancedMesh,
  type Light,
  Matrix4,
  type Object3D,
  OrthographicCamera,
  Vector2,
  Vector3,
  type Vector3Like,
} from 'three';
import { fitCamera } from './fit-camera';
import type { Stage } from './stage';

export interface PortraitOptions {
  /** The direction from the subject to the camera. */
  readonly from: Vector3Like;
  /** In pixels. */
  readonly width?: number;
  readonly height?: number;
  /** What must be in the picture. All of the subject by default. */
  readonly frame?: readonly Vector3[];
}

const WIDTH = 160;
const MARGIN = 2;

/** Every vertex of every copy of a model, in world space. */
function verticesOf(subject: Object3D): Vector3[] {
  const vertices: Vector3[] = [];
  const toWorld = new Matrix4();
  subject.updateMatrixWorld();
  subject.traverse((part) => {
    const { geometry, matrixWorld, instanceMatrix, count } = part as InstancedMesh;
    const position = geometry?.attributes.position;
    for (let copy = 0; position && copy < count; copy++) {
      if (instanceMatrix) toWorld.fromArray(instanceMatrix.array, copy * 16).premultiply(matrixWorld);
      else toWorld.copy(matrixWorld);
      for (let index = 0; index < position.count; index++) {
        vertices.push(new Vector3().fromBufferAttribute(position, index).applyMatrix4(toWorld));
      }
    }
  });
  return vertices;
}

/**
 * Wipes the canvas and draws a model alone in its bottom left corner. Returns the size drawn, which is smaller than
 * asked on a small canvas. It uses the stage's own scene, so a material that is in play needs no new shader.
 */
export function drawInCorner(
  { renderer, scene }: Stage,
  subject: Object3D,
  options: PortraitOptions,
): [width: number, height: number] {
  const { domElement: source } = renderer;
  const { from, width = WIDTH, height = width, frame = verticesOf(subject) } = options;
  const camera = new OrthographicCamera(-1, 1, 1, -1, 0.1, 40);
  camera.position.copy(from).setLength(12);
  camera.lookAt(0, 0, 0);
  const space = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  fitCamera(camera, frame, space, { width, height });

  const others = scene.children.filter((child) => child.visible && !(child as Light).isLight);
  const { background } = scene;
  const ratio = renderer.getPixelRatio();
  const shrink = Math.min(1, source.width / width, source.height / height);
  const [drawnWidth, drawnHeight] = [Math.floor(width * shrink), Math.floor(height * shrink)];
  for (const other of others) other.visible = false;
  scene.background = null;
  scene.add(subject);
  renderer.setViewport(0, 0, drawnWidth / ratio, drawnHeight / ratio);
  renderer.render(scene, camera);

  renderer.setViewport(0, 0, ...renderer.getSize(new Vector2()).toArray());
  scene.remove(subject);
  scene.background = background;
  for (const other of others) other.visible = true;
  return [drawnWidth, drawnHeight];
}

/**
 * A picture of a model, as a data URL, with a clear background.
 * The page stalls until the GPU has drawn it, which `Portraits` avoids.
 */
export function portrait(stage: Stage, subject: Object3D, options: PortraitOptions): string {
  const { domElement: source } = stage.renderer;
  const { width = WIDTH, height = width } = options;
  const [drawnWidth, drawnHeight] = drawInCorner(stage, subject, options);
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  const top = source.height - drawnHeight;
  picture.getContext('2d')?.drawImage(source, 0, top, drawnWidth, drawnHeight, 0, 0, width, height);
  stage.repaint();
  return picture.toDataURL();
}
