import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawSky, OVERHANG, SKY_HEIGHT } from './draw-town';
import type { DistrictArt, TownArt } from './town-art';

/** A length in the map's units, for a style. */
export const units = (length: number): string => `calc(${length} * var(--unit))`;

export const artOf = ({ chapters, grades }: TownArt, chapter: number): DistrictArt => [...chapters, ...grades][chapter];

/** A picture of land. Each lies over the one further up the road, since its tallest things reach into that one. */
export const Land = ({ url, height, layer }: { url: string; height: number; layer: number }): VNode => (
  <img
    class="town-land"
    src={url}
    alt=""
    draggable={false}
    style={{ height: units(height + OVERHANG), zIndex: layer }}
  />
);

export function Sky({ art, reach }: { art: DistrictArt; reach: number }): VNode {
  const url = useMemo(() => reach && drawSky(art, reach), [art, reach]);
  return (
    <div class="town-sky" style={{ height: units(SKY_HEIGHT), backgroundImage: url ? `url(${url})` : undefined }} />
  );
}
