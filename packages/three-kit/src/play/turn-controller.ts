import { t } from '@lingui/core/macro';
import { batch, effect, signal, untracked } from '@preact/signals';
import type { GameState } from '@puzzle/engine';
import type { Motion } from '../motion/motion';
import type { Notices } from '../page/notices';
import type { Screens } from '../page/screens';
import type { Tips } from '../page/tips';
import type { BoardView } from './board-view';
import type { Deal, Game } from './game';
import type { Session } from './session';

/** The parts of a `Kit` that a turn touches. None needs WebGL. */
export interface TurnSurroundings {
  readonly stage: { readonly motion: Motion };
  readonly screens: Screens;
  readonly notices: Notices;
  readonly tips: Tips;
}

export interface TurnOptions<State> {
  /** Whether Restart should ask before it throws this game away. By default it asks from the second move on. */
  readonly isWorthKeeping?: (state: State) => boolean;
}

/** What a replay is shown through. */
export type ReplayTurns = Pick<
  TurnController<Deal<unknown>, unknown, GameState, unknown, unknown>,
  'watch' | 'busy' | 'isWatching'
>;

/** A held move that has waited this long was made for a board that the player has stopped thinking about. */
const HELD_MOVE_MS = 1000;
/** How much faster events play while another turn waits, and once a player taps through the end of a game. */
const HURRY = 6;

/**
 * Runs a game's turns: a move is applied and saved, its events are played, and at the end the result is shown.
 * It shows the screens `result`, `restart` and `resume`.
 */
export class TurnController<D extends Deal<Config>, Config, State extends GameState, Move, Event> {
  private view?: BoardView<State, Move, Event>;
  /** Turns whose events have not ended. Drawing the first board counts as one. */
  private readonly playing = signal(1);
  private lastTurn: Promise<unknown> = Promise.resolve();
  private held?: { readonly move: Move; readonly pieces?: string };
  /** Tells a turn that ends late that its board has been replaced. */
  private boardsOpened = 0;
  private resultShown = false;
  private readonly stopWatching: () => void;

  constructor(
    private readonly kit: TurnSurroundings,
    readonly session: Session<D, Config, State, Move, Event>,
    private readonly options: TurnOptions<State> = {},
  ) {
    session.onOpen(() => this.reopen());
    this.stopWatching = effect(() => {
      const covered = kit.screens.top !== undefined;
      if (covered) this.dropHeldMove();
      // A finished board is never left bare, whichever of its events and another dialog ends last.
      else if (session.game.outcome && !this.busy) untracked(() => this.showResult());
    });
  }

  get state(): State {
    return this.session.game.state;
  }

  /** True until the board is first drawn, and while events play. It is a signal's value. */
  get busy(): boolean {
    return this.playing.value > 0;
  }

  /** True while a replay is on show. */
  get isWatching(): boolean {
    return this.session.watched.peek() !== undefined;
  }

  /** True from the move that ends a game until its result is shown. */
  get owesResult(): boolean {
    return this.session.game.outcome !== undefined && !this.resultShown;
  }

  /** Puts the board on a view, with its tips. Call `start` once it has been drawn. */
  attach(view: BoardView<State, Move, Event>): void {
    this.view = view;
    view.show(this.state);
    this.offerTips();
  }

  start(): void {
    this.playing.value = 0;
  }

  /**
   * Call it as a finger or a key meets the board. It returns whether the board takes input. The player has moved on
   * from any held move, and once the game is over a touch hurries what is left to see.
   */
  beginInput(): boolean {
    this.dropHeldMove();
    if (this.state.status !== 'playing') this.hurry();
    return this.state.status === 'playing' && this.kit.screens.top === undefined;
  }

  /** Returns whether the move was made. One that is refused or held was not. */
  play(move: Move): boolean {
    const { view } = this;
    if (!view || this.state.status !== 'playing') return false;
    if (this.busy && (view.earlyMoves ?? 'held') === 'held') {
      this.hold(move, view);
      return false;
    }
    return this.playAtOnce(move);
  }

  /**
   * Makes a move that cannot wait for the board to rest, such as a clock's, or one that takes up a lost game again.
   * Its events play in their turn.
   */
  playAtOnce(move: Move): boolean {
    const { view, session } = this;
    if (!view) return false;
    return batch(() => {
      const step = session.play(move);
      if (step.ok) {
        this.closeResult();
        this.playTurn(step.value.events, step.value.state, move);
      } else this.animate(() => view.refuse?.(move, step.error));
      return step.ok;
    });
  }

  undo(): void {
    if (this.session.canUndo) this.goBack(() => this.session.undo());
  }

  /** Takes back the last move at no cost, as `Session.retract` does. */
  retract(): void {
    if (this.state.status === 'playing') this.goBack(() => this.session.retract());
  }

  /** What a Restart or Retry button does. It never skips a result, and asks before it throws away real progress. */
  askToRestart(): void {
    const { session, kit } = this;
    const { deal, outcome, record, state } = session.game;
    if (this.owesResult) {
      this.hurry();
      kit.screens.clear();
    }
    // Another tab or Move Progress may have put an unfinished game in the place of the one that ended.
    else if (outcome && session.savedGame(deal)) kit.screens.show('resume');
    else if (!outcome && (this.options.isWorthKeeping?.(state) ?? record.moves.length > 1)) kit.screens.show('restart');
    else session.restart();
  }

  /**
   * Shows a position of a replay in place of the player's own game, or with none goes back to that. Given the turn
   * that leads there, it plays its events as a live turn's are played. A dialog must be open all the while.
   */
  watch(game?: Game<D, Config, State, Move>, turn?: { readonly events: readonly Event[]; readonly move: Move }): void {
    batch(() => {
      this.session.watched.value = game;
      if (turn) return this.playTurn(turn.events, this.state, turn.move);
      this.showAfresh();
      if (!game) this.offerTips();
    });
  }

  /** Lets go of the view and the page, so that another controller can take them. */
  dispose(): void {
    this.stopWatching();
    this.dropTurns();
    this.view = undefined;
  }

  private playTurn(events: readonly Event[], state: State, move: Move): void {
    const { view } = this;
    // First, since an end dialog silences the live region behind it.
    if (view?.describe) this.kit.notices.say(view.describe(events, state));
    this.animate(() => view?.play(events, state, move));
  }

  private goBack(takeBack: () => Event[]): void {
    const { view } = this;
    if (!view) return;
    this.dropHeldMove();
    batch(() => {
      const events = takeBack();
      const { state } = this;
      this.closeResult();
      this.kit.notices.say(`${t`Move undone.`} ${view.describe?.([], state) ?? ''}`);
      this.animate(() => (view.rewind ? view.rewind(events, state) : view.show(state)));
    });
  }

  private closeResult(): void {
    if (this.resultShown) this.kit.screens.clear();
    this.resultShown = false;
  }

  private hold(move: Move, view: BoardView<State, Move, Event>): void {
    this.held = { move, pieces: view.piecesOf?.(move) };
    const expire = (waited: number): void => {
      if (waited === 1) this.held = undefined;
    };
    if (view.piecesOf && !this.held.pieces) this.dropHeldMove();
    else this.kit.stage.motion.tween(HELD_MOVE_MS, expire, { key: this });
  }

  private dropHeldMove(): void {
    this.held = undefined;
    this.kit.stage.motion.stop(this);
  }

  private hurry(): void {
    if (this.busy) this.kit.stage.motion.speed = HURRY;
  }

  private async animate(turn: () => unknown): Promise<void> {
    const waits = this.busy && this.view?.earlyMoves !== 'overlapped';
    if (waits) this.hurry();
    this.playing.value++;
    this.lastTurn = waits ? this.lastTurn.then(turn) : Promise.resolve(turn());
    const board = this.boardsOpened;
    await this.lastTurn;
    if (board === this.boardsOpened) this.endTurn();
  }

  private endTurn(): void {
    const { held, view } = this;
    // In one batch, so that the board is not seen at rest between a turn and the held move after it.
    batch(() => {
      if (--this.playing.value <= 1) this.kit.stage.motion.speed = 1;
      if (!held || this.busy) return;
      this.dropHeldMove();
      if (held.pieces === view?.piecesOf?.(held.move)) this.play(held.move);
    });
  }

  private dropTurns(): void {
    this.held = undefined;
    this.boardsOpened++;
    this.lastTurn = Promise.resolve();
    this.kit.stage.motion.clear();
  }

  private reopen(): void {
    if (!this.view) return;
    this.resultShown = false;
    batch(() => {
      this.showAfresh();
      this.kit.screens.clear();
      this.offerTips();
    });
  }

  private showAfresh(): void {
    this.dropTurns();
    this.kit.tips.clear();
    this.view?.show(this.state);
    this.start();
  }

  private offerTips(): void {
    if (this.state.status === 'playing')
      for (const tip of this.view?.tipsFor?.(this.state) ?? []) this.kit.tips.add(tip);
  }

  private showResult(): void {
    this.resultShown = true;
    this.kit.tips.clear();
    this.kit.screens.show('result');
    this.session.markResultSeen();
  }
}
