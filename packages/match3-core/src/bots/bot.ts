import type { Random } from '@puzzle/engine';
import type { Action, Move, Tap } from '../action';
import type { Chance } from '../plug-in/mechanic';
import type { OpenState, State } from '../state';

/** Chooses a move, or none once the game is over. */
export type Bot = (state: State) => Move | undefined;

/** The same, where a move may be a tap. */
export type OpenBot = (state: OpenState) => Move | Tap | undefined;

/** A developer's own bot, for `simulate`. It gives any legal action, or nothing to leave the game as it is. */
export type CustomBot = (state: OpenState, random: Chance) => Action | undefined;

/** How a bot chooses, given random numbers of its own. */
export type Strategy = (state: OpenState, random: Random) => Move | Tap | undefined;

/** The same position with other pieces to come. Moves are only ever tried on such a state. */
export const withOtherRefills = (state: OpenState, seed: number): OpenState => ({
  ...state,
  inner: { ...state.inner, random: seed },
});
