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
 * A picture of a model for the page's menus, as a data URL, with a clear background.
 * It is drawn in the stage's own scene, so a material that is in play needs no new shader.
 */
export function portrait(stage: Stage, subject: Object3D, options: PortraitOptions): string {
  const { renderer, scene } = stage;
  const { domElement: source } = renderer;
  const { from, width = 160, height = width, frame = verticesOf(subject) } = options;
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

  const picture = Object.assign(document.createElement('canvas'), { width, height });
  const top = source.height - drawnHeight;
  picture.getContext('2d')?.drawImage(source, 0, top, drawnWidth, drawnHeight, 0, 0, width, height);

  renderer.setViewport(0, 0, ...renderer.getSize(new Vector2()).toArray());
  scene.remove(subject);
  scene.background = background;
  for (const other of others) other.visible = true;
  stage.repaint();
  return picture.toDataURL();
}
