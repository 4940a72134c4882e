import {
  furnish,
  GROUND_HEIGHT,
  type Placed,
  roadPath,
  type Side,
  Sketch,
  sideOf,
  svgUrl,
} from '@puzzle/three-kit/map';
import { type DistrictArt, STRIP_HEIGHT } from './town-art';

/** A picture reaches this far above its ground, so that what stands at the back is not cut off. */
export const OVERHANG = 90;
export const STRETCH_HEIGHT = GROUND_HEIGHT + STRIP_HEIGHT;
const QUARTER_GROUND = 190;
export const QUARTER_HEIGHT = QUARTER_GROUND + STRIP_HEIGHT;
export const SKY_HEIGHT = 260;
/** Stretches of road repeat after this many. */
export const VARIANTS = 6;

/** The kit's parts show all that they have at this step. */
const LAST_STEP = 5;
const EMBLEM_REACH = 96;
const SHADE = '#10205a';

const sketchOf = (art: DistrictArt, reach: number): Sketch => new Sketch(reach, LAST_STEP, art.dusk);

/** The ground down to `height` with a road over it, what stands there, and the strip below it. */
function drawLand(
  art: DistrictArt,
  s: Sketch,
  height: number,
  variant: number,
  road: string,
  things: Record<'lying' | 'standing', readonly Placed[]>,
): string {
  const bottom = height + STRIP_HEIGHT;
  s.bright(() => s.flat(s.band(0, bottom), art.land));
  s.within(s.band(0, bottom), () => {
    art.ground(bottom)(s);
    for (const [part, x, y, scale] of things.lying) s.put(part, x, y, scale);
    for (const edge of [-s.reach - 30, s.reach + 30])
      s.glow(edge, height / 2, s.reach * 0.7, SHADE, 0.22, height * 0.62);
  });
  // The strip's buildings hide the feet of what stands behind them, and the road runs over its water.
  const drawRoad = (top: number, end: number): void =>
    s.within(s.band(top, end), art.road(`M0 ${bottom + 20}V${height}L${road.slice(1)}V-20`));
  drawRoad(0, bottom);
  for (const [part, x, y, scale] of things.standing) s.put(part, x, y, scale);
  s.put(art.strip(variant), 0, bottom);
  drawRoad(height - 4, bottom);
  return svgUrl(s.toSvg(-OVERHANG, bottom + OVERHANG));
}

/** The picture under ten levels, `reach` units to each side. */
export function drawStretch(art: DistrictArt, variant: number, reach: number): string {
  const side = sideOf(variant);
  const all = [(s: Sketch) => s.put(art.landmark, 0, 6, 0.84), ...art.props];
  const props = all.map((_, index) => all[(index + variant * 2 + Math.floor(variant / 3)) % all.length]);
  return drawLand(
    art,
    sketchOf(art, reach),
    GROUND_HEIGHT,
    variant,
    roadPath(side),
    furnish({ ...art, props }, side, reach),
  );
}

/** Which side of the town's road a district's sign is on. Its landmark is on the other. */
export const signSide = (district: number): Side => sideOf(district);

/** A district as the town shows it. */
export function drawQuarter(art: DistrictArt, district: number, reach: number): string {
  const side = signSide(district);
  const { props, trim, lamp, landmark, plot, fringe = lamp } = art;
  const buildings: Placed[] = [[landmark, -side * 100, 160, 0.92]];
  const small: Placed[] = [[trim[0], -side * 176, 182, 1]];
  for (const wing of [-1, 1]) {
    for (let x = 72; x < reach + 30; x += 58) small.push([fringe, wing * x, 34 + (x % 7), 0.8 + (x % 3) / 10]);
    for (let [x, turn] = [290, wing + 1]; x < reach + 80; x += 190, turn++) {
      buildings.push([props[turn % props.length], wing * x, 140 + (turn % 3) * 8, 0.95]);
      small.push([turn % 3 ? trim[turn % trim.length] : lamp, wing * (x + 94), 166, 1]);
    }
  }
  const lying = plot ? buildings.map(([, x, y]): Placed => [plot, x, y - 6, 1]) : [];
  const standing = [...buildings, ...small].sort((a, b) => a[2] - b[2]);
  const road = `M0 ${QUARTER_GROUND}C0 135 ${side * 60} 145 ${side * 60} 95S0 55 0 0`;
  return drawLand(art, sketchOf(art, reach), QUARTER_GROUND, district, road, { lying, standing });
}

/** The sky, and the landmark where the road ends. */
export function drawSky(art: DistrictArt, reach: number): string {
  const s = sketchOf(art, reach);
  s.bright(art.backdrop);
  art.landmark(s);
  return svgUrl(s.toSvg(-SKY_HEIGHT, SKY_HEIGHT));
}

/** The landmark alone, in a square. */
export function drawEmblem(art: DistrictArt): string {
  const s = sketchOf(art, EMBLEM_REACH);
  art.landmark(s);
  return svgUrl(s.toSvg(10 - 2 * EMBLEM_REACH, 2 * EMBLEM_REACH));
}
