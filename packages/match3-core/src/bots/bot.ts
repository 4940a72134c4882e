import type { Random } from '@puzzle/engine';
import type { Move } from '../move';
import type { State } from '../state';

/** Chooses a move, or none once the game is over. */
export type Bot = (state: State) => Move | undefined;

/** How a bot chooses, given random numbers of its own. */
export type Strategy = (state: State, random: Random) => Move | undefined;

/** The same position with other pieces to come. Moves are only ever tried on such a state. */
export const withOtherRefills = (state: State, seed: number): State => ({
  ...state,
  inner: { ...state.inner, random: seed },
});
