import type { CellGrid } from '@puzzle/three-kit';
import { AmbientLight, DirectionalLight, type Light, MathUtils, OrthographicCamera, Vector3 } from 'three';
import { RIM, SLAB_DEPTH } from '../models/slab';

/** From the board to the camera: turned 45°, and raised 55°. */
export const TO_CAMERA = new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - 55), Math.PI / 4);
/** Where the shadow of a point one unit high falls. */
export const SHADOW = { x: 0.55, z: -0.3 };

export function createCamera(): OrthographicCamera {
  const camera = new OrthographicCamera(-1, 1, 1, -1, 1, 120);
  camera.position.copy(TO_CAMERA).multiplyScalar(60);
  camera.lookAt(0, 0, 0);
  return camera;
}

export function sunlight(): Light[] {
  const sun = new DirectionalLight(0xfff4e0, 1.75);
  sun.position.set(0.12, 1, 0.85);
  return [sun, new AmbientLight(0xfff0ee, 1.75)];
}

/** What must be on screen: the slab, and a tower on its far corner. */
export function boardBounds({ cols }: CellGrid, towerHeight: number): Vector3[] {
  const reach = cols / 2 + RIM + 0.04;
  const far = (1 - cols) / 2;
  return [
    new Vector3(-reach, 0, reach),
    new Vector3(reach, 0, -reach),
    new Vector3(-reach, 0, -reach),
    new Vector3(reach, -SLAB_DEPTH, reach),
    new Vector3(far, towerHeight, far),
  ];
}

/** A point of the ground, by how far it is across and down the screen from the board's middle. */
export const onGround = (across: number, down: number): [x: number, z: number] => [
  (down + across) * Math.SQRT1_2,
  (down - across) * Math.SQRT1_2,
];
