import { furnish } from '../furnish';
import { GROUND_HEIGHT, roadPath, SCENE_HEIGHT, sideOf, VISTA_HEIGHT } from '../road';
import { Sketch } from '../sketch';
import type { MapArt } from './map-art';
import { STEP_COUNT } from './restoration';

const BORDER_HEIGHT = 140;
const SHADE = '#200858';

/** A chapter's scene at a step of its restoration, as the text of an SVG file `reach` units to each side. */
export function drawScene(art: MapArt, chapter: number, step: number, reach: number): string {
  const scene = art.scenes[chapter % art.scenes.length];
  const side = sideOf(chapter);
  // Most of the dark lifts with the first lights.
  const s = new Sketch(reach, step, art.dusk * (1 - step / STEP_COUNT) ** 2);
  scene.backdrop(s);
  scene.ground(s);
  const { lying, standing } = furnish(scene, side, reach);
  for (const [part, x, y, scale] of lying) s.put(part, x, y, scale);
  s.fade(s.band(0, 50), SHADE, 0.3, 0);
  s.fade(s.band(GROUND_HEIGHT - 220, GROUND_HEIGHT), SHADE, 0, 0.2);
  s.within(s.band(0, GROUND_HEIGHT), () => {
    for (const edge of [-reach - 40, reach + 40])
      s.glow(edge, GROUND_HEIGHT / 2, reach * 0.9, SHADE, 0.42, GROUND_HEIGHT * 0.75);
    scene.road(roadPath(side))(s);
  });
  scene.landmark(s);
  for (const [part, x, y, scale] of standing) s.put(part, x, y, scale);
  scene.air?.(s);
  return s.toSvg(-VISTA_HEIGHT, SCENE_HEIGHT);
}

/** The strip between two scenes, as the text of an SVG file. */
export function drawBorder(art: MapArt, reach: number): string {
  const s = new Sketch(reach, STEP_COUNT);
  art.border(s);
  return s.toSvg(-BORDER_HEIGHT / 2, BORDER_HEIGHT);
}
