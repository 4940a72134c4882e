import { Ease, type Kit } from '@puzzle/three-kit';
import { MathUtils, OrthographicCamera, Vector3 } from 'three';

/** The name of the setting. */
export const ISOMETRIC = 'isometric';

export const createCamera = (): OrthographicCamera => new OrthographicCamera(-1, 1, 1, -1, 1, 120);

/** The lot with its kerbs, and enough of the way out to show the gate. */
const SUBJECT = [
  new Vector3(-3.32, 0.3, -3.3),
  new Vector3(-3.32, 0, 3.3),
  new Vector3(3.3, 0, 3.3),
  new Vector3(3.3, 0.3, -3.3),
  new Vector3(4.05, 0, -0.5),
];

/** Keeps the camera on the view that the player has chosen, swinging between the two. */
export function followViewSetting({ stage, settings }: Kit): void {
  let blend = Number(settings.isOn(ISOMETRIC));
  const aim = (): void => {
    const fromAbove = MathUtils.degToRad(MathUtils.lerp(26, 44, blend));
    stage.camera.position.setFromSphericalCoords(60, fromAbove, (blend * Math.PI) / 4);
    stage.camera.lookAt(0, 0, 0);
    stage.frame(SUBJECT);
  };
  let swing = blend;
  aim();
  settings.current.subscribe(() => stage.invalidate());
  // Not a tween, which a new level would cut off half way.
  stage.onFrame((elapsed) => {
    const wanted = Number(settings.isOn(ISOMETRIC));
    if (swing === wanted) return false;
    const step = stage.reducedMotion.value ? 1 : elapsed / 550;
    swing = MathUtils.clamp(swing + (wanted ? step : -step), 0, 1);
    blend = Ease.cubicInOut(swing);
    aim();
    return true;
  });
}
