import { type Chest, chestsOf } from '../boosters/chests';
import { type Point, SCENE_HEIGHT, sideOf, stopsOnRoad, VISTA_HEIGHT } from './road';

export interface Stop extends Point {
  /** A position in the campaign: the level itself, or the one that opens the chest. */
  readonly level: number;
  readonly chest?: Chest;
}

/** The stops of each chapter in the order that they are reached. A chest follows the level that opens it. */
export function layOutChapters(chapters: readonly { readonly ids: readonly string[] }[]): Stop[][] {
  const chests = chestsOf(chapters);
  let next = 0;
  return chapters.map(({ ids }, chapter) => {
    const stops = ids.flatMap(() => {
      const level = next++;
      return [{ level }, ...chests.filter((chest) => chest.level === level).map((chest) => ({ level, chest }))];
    });
    return stopsOnRoad(stops.length, sideOf(chapter)).map((point, index) => ({ ...point, ...stops[index] }));
  });
}

export const levelsAmong = (stops: readonly Stop[]): number[] =>
  stops.filter((stop) => !stop.chest).map((stop) => stop.level);

/** The style that puts an element at a point of its chapter's scene. */
export const placeAt = ({ x, y }: Point): Record<string, string> => ({
  '--x': x.toFixed(1),
  top: `${(((VISTA_HEIGHT + y) / SCENE_HEIGHT) * 100).toFixed(2)}%`,
});

/** How far a marker's middle is from its stop, and how far from the map's middle it may be on the narrowest phone. */
const [MARKER_DISTANCE, MARKER_REACH] = [62, 136];
/** The distance between the middles of a marker and a stop at which they do not touch. */
const CLEARANCE = 56;
const MARKER_TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150];

/** Where a marker is when it is turned clockwise about its stop, from straight above. */
export const markerPlace = ({ x, y }: Point, degrees: number): Point => ({
  x: x + Math.sin((degrees * Math.PI) / 180) * MARKER_DISTANCE,
  y: y - Math.cos((degrees * Math.PI) / 180) * MARKER_DISTANCE,
});

/** The least turn that keeps the marker of a stop on the screen and off the other stops. */
export const markerTurn = (stop: Point, stops: readonly Point[]): number =>
  MARKER_TURNS.find((degrees) => {
    const { x, y } = markerPlace(stop, degrees);
    return Math.abs(x) <= MARKER_REACH && stops.every((other) => Math.hypot(other.x - x, other.y - y) >= CLEARANCE);
  }) ?? 0;
