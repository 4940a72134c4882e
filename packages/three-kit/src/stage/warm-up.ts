import { type Camera, type InstancedMesh, type Scene, Vector4, type WebGLRenderer } from 'three';

/** Enough to leave the transmission pass a pixel at half its size. */
const PIXELS = 4;

/**
 * Draws everything in a scene, hidden things too, so that no shader is left to compile in play. A driver finishes a
 * shader only at its first draw, but it needs no more than a few pixels for that. The canvas must then be redrawn.
 */
export function warmUp(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  const undo: (() => void)[] = [];
  scene.traverse((object) => {
    const { visible, frustumCulled, count } = object as InstancedMesh;
    Object.assign(object, { visible: true, frustumCulled: false }, count === 0 && { count: 1 });
    undo.push(() => Object.assign(object, { visible, frustumCulled }, count === 0 && { count }));
  });
  const viewport = renderer.getViewport(new Vector4());
  renderer.setViewport(0, 0, PIXELS, PIXELS);
  // All are sent before any is waited for, so that a driver can compile them side by side.
  renderer.compile(scene, camera);
  // Asked for between draws, each answer would wait for the draw before it.
  for (const program of renderer.info.programs ?? []) program.getUniforms();
  renderer.render(scene, camera);
  renderer.setViewport(viewport);
  for (const restore of undo) restore();
}
