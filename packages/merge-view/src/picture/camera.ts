import type { CellGrid } from '@puzzle/three-kit';
import { MathUtils, OrthographicCamera, Vector3 } from 'three';
import type { Theme } from '../theme';

/** From the board to the camera: turned 45°, and raised 55°. */
export const TO_CAMERA = new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - 55), Math.PI / 4);

export function createCamera(): OrthographicCamera {
  const camera = new OrthographicCamera(-1, 1, 1, -1, 1, 120);
  camera.position.copy(TO_CAMERA).multiplyScalar(60);
  camera.lookAt(0, 0, 0);
  return camera;
}

/** What must be on screen: the base, and a tower on its far corner. */
export function boardBounds({ cols }: CellGrid, { rim, depth }: Theme['base'], towerHeight: number): Vector3[] {
  const reach = cols / 2 + rim + 0.04;
  const far = (1 - cols) / 2;
  return [
    new Vector3(-reach, 0, reach),
    new Vector3(reach, 0, -reach),
    new Vector3(-reach, 0, -reach),
    new Vector3(reach, -depth, reach),
    new Vector3(far, towerHeight, far),
  ];
}
