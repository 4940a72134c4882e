import type { Message } from '@puzzle/three-kit';
import type { Part } from './drawing/sketch';

/** The look of a chapter. Each part reads `step` from its sketch to show how far it has been restored. */
export interface MapScene {
  /** The sky or the far wall, from the horizon up to Y = -420. */
  readonly backdrop: Part;
  /** From the horizon down to Y = 700. */
  readonly ground: Part;
  /** Stands on the horizon. A phone shows 160 to 195 units to each side, and the chapter's name hides all above Y = -310. */
  readonly landmark: Part;
  /** Draws the road, given its path data. */
  readonly road: (data: string) => Part;
  /** One for each of the road's bends, from the far one. Each may be 140 units wide and 160 tall. */
  readonly props: readonly [Part, Part, Part];
  /** Small things that stand along the road, used in turn. */
  readonly trim: readonly Part[];
  /** Lies on the ground under each prop, such as a rug. It may reach 90 units to each side and 40 up and down. */
  readonly plot?: Part;
  /** Grows in clumps along both edges, such as a bush or a rock. */
  readonly fringe?: Part;
  /** Draws whoever stands at one of 18 places, which are spread so that the first few are far apart. */
  readonly visitor?: (place: number) => Part;
  /** Lights the road. */
  readonly lamp: Part;
  /** Drawn over all else. */
  readonly air?: Part;
}

/** What a theme gives its map. */
export interface MapArt {
  /** A scene for each chapter, used in turn. */
  readonly scenes: readonly MapScene[];
  /** Hides the join between two scenes. It may reach 70 units above and below it. */
  readonly border: Part;
  /** What each of the five steps of restoration does, such as "Light the lamps". */
  readonly steps: readonly Message[];
  /** How far a scene with no stars fades into the dark, from 0 to 1. */
  readonly dusk: number;
}
