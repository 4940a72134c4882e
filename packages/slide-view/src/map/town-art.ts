import type { Part, Roadside } from '@puzzle/three-kit/map';

/** The height of the strip that the road crosses between one run of levels and the next. */
export const STRIP_HEIGHT = 150;

/** The look of a chapter or a grade on the map. Colours are `#rrggbb`. */
export interface DistrictArt extends Roadside {
  /** For its sign and its won levels. White words must be legible on it. */
  readonly color: string;
  readonly land: string;
  /** How far all but its land and its lights fade into the dark, from 0 to 1. */
  readonly dusk?: number;
  /** Draws over the land, from Y = 0 down to `height`. */
  ground(height: number): Part;
  /** Such as a river or a runway, from Y = 0 up to `STRIP_HEIGHT`. The road crosses its middle. */
  strip(variant: number): Part;
  /** Draws the road, given its path data. */
  road(data: string): Part;
  /** It may be 170 units wide and 180 tall. */
  readonly landmark: Part;
  /** The sky at the end of the road, from Y = 0 up. */
  readonly backdrop: Part;
}

/** What a theme gives its map. */
export interface TownArt {
  readonly chapters: readonly DistrictArt[];
  readonly grades: readonly DistrictArt[];
}
