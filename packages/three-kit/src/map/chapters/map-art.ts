import type { Message } from '../../words/message';
import type { Roadside } from '../furnish';
import type { Part } from '../sketch';

/** The look of a chapter. Each part reads `step` from its sketch to show how far it has been restored. */
export interface MapScene extends Roadside {
  /** The sky or the far wall, from the horizon up to Y = -420. */
  readonly backdrop: Part;
  /** From the horizon down to Y = 700. */
  readonly ground: Part;
  /** Stands on the horizon. A phone shows 160 to 195 units to each side, and the chapter's name hides all above Y = -310. */
  readonly landmark: Part;
  /** Draws the road, given its path data. */
  readonly road: (data: string) => Part;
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
  /** What the sign says after the last step. It is "Fully restored" by default. */
  readonly finished?: Message;
  /** How far a scene with no stars fades into the dark, from 0 to 1. */
  readonly dusk: number;
}
