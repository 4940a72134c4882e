import { type Point, SCENE_HEIGHT, sideOf, stopsOnRoad, VISTA_HEIGHT } from '@puzzle/three-kit/map';
import { type Chest, chestsOf } from '../boosters/chests';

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
