import type { Fault } from '@puzzle/engine';
import type { Tip } from '../page/tips';

/** What a `TurnController` needs of a picture: a board, and a way to play events on it. It decides nothing. */
export interface BoardView<State, Move, Event> {
  /** Replaces the board. The stage's tweens have just been dropped. */
  show(state: State): void;
  /** Plays a move's events, which lead to `state`. It must wait on the stage's `motion`, and on no other clock. */
  play(events: readonly Event[], state: State, move?: Move): Promise<unknown>;
  /** Plays a turn's events backwards, to `state`. Without it, undo calls `show`. */
  rewind?(events: readonly Event[], state: State): Promise<unknown>;
  /** Shows that the rules did not allow a move. */
  refuse?(move: Move, error: Fault): Promise<unknown> | undefined;
  /** What a turn came to, for a screen reader. After an undo there are no events. */
  describe?(events: readonly Event[], state: State): string;
  /** The tips that a board calls for, in order. */
  tipsFor?(state: State): readonly Tip[];
  /**
   * What becomes of a move that is made while events are playing. By default it is `'held'` until they end. With
   * `'queued'` it counts at once and its events play next, and with `'overlapped'` they play at once too.
   */
  readonly earlyMoves?: 'held' | 'queued' | 'overlapped';
  /** Names the pieces on show that a move is about. A held move is dropped if they have changed, or there are none. */
  piecesOf?(move: Move): string | undefined;
}
