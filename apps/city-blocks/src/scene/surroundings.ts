import type { Ground } from './ground';
import type { Field } from './terrace';
import type { Move } from './travel';

/** What a landscape adds to the ground that it has modelled. */
export interface Surroundings {
  /** The height of the water, or of the lowest ground. The sky meets it at the horizon. */
  readonly level: number;
  /** Its colours are in the shallows and in the deep. `toShore` is above 0 on the water. */
  readonly water?: { readonly colors: readonly [number, number]; readonly toShore: Field };
  /** The hills beyond the horizon. `jagged` runs from 0 to 1. Below 0, `base` leaves gaps between them. */
  readonly ridge: { readonly color: number; readonly base: number; readonly height: number; readonly jagged: number };
  /** Lists what moves, before each frame. */
  travel(move: Move, time: number): void;
}

/** Models a landscape on the ground. */
export type LandBuilder = (ground: Ground) => Surroundings;
