import type { VNode } from 'preact';
import { type Point, SCENE_HEIGHT, sideOf, stopsOnRoad, VISTA_HEIGHT } from '../road';

/** A stop on the road that is no level, such as a chest. */
export interface ExtraStop {
  /** The position in the campaign of the level that it follows. */
  readonly level: number;
  /** Far from the screen, it need be no more than its button. */
  render(place: Point, isNear: boolean): VNode;
}

export interface Stop extends Point {
  /** A position in the campaign: the level itself, or the one that `extra` follows. */
  readonly level: number;
  readonly extra?: ExtraStop;
}

/** The stops of each chapter in the order that they are reached. */
export function layOutChapters(
  chapters: readonly { readonly ids: readonly string[] }[],
  extras: readonly ExtraStop[],
): Stop[][] {
  let next = 0;
  return chapters.map(({ ids }, chapter) => {
    const stops = ids.flatMap(() => {
      const level = next++;
      return [{ level }, ...extras.filter((extra) => extra.level === level).map((extra) => ({ level, extra }))];
    });
    return stopsOnRoad(stops.length, sideOf(chapter)).map((point, index) => ({ ...point, ...stops[index] }));
  });
}

export const levelsAmong = (stops: readonly Stop[]): number[] =>
  stops.filter((stop) => !stop.extra).map((stop) => stop.level);

/** The style that puts an element at a point of its chapter's scene. */
export const placeAt = ({ x, y }: Point): Record<string, string> => ({
  '--x': x.toFixed(1),
  top: `${(((VISTA_HEIGHT + y) / SCENE_HEIGHT) * 100).toFixed(2)}%`,
});
