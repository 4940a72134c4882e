import { PerspectiveCamera } from 'three';

/** Far off and a little above, so that the board shows depth and its cells stay even. */
export function createCamera(): PerspectiveCamera {
  const camera = new PerspectiveCamera(30, 1, 5, 120);
  camera.position.set(0, 5.2, 30);
  camera.lookAt(0, 0, 0);
  return camera;
}
