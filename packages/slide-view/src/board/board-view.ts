import { msg } from '@lingui/core/macro';
import { effect, signal } from '@preact/signals';
import type { Event, Move, State } from '@puzzle/slide-core';
import type { BoardView, Tip } from '@puzzle/three-kit';
import { BoardPicture } from '../picture/board-picture';
import type { SlideApp } from '../play/game';
import { Hints } from '../play/hints';
import { Lessons } from '../play/lessons';
import { chapterOf } from '../play/levels';
import { Outlook } from '../play/outlook';
import { describeTurn } from '../play/speech';
import type { Theme } from '../theme';
import { BoardState } from './board-state';
import { Effects } from './effects';

/** A sliding-block board for the kit's turn controller: it shows a state, and plays events. */
export class SlideBoard implements BoardView<State, Move, Event> {
  /** A vehicle is already where the finger left it, so it cannot wait for another to settle. */
  readonly earlyMoves = 'overlapped';
  /** The letter of the vehicle that a tap has chosen. */
  readonly selected = signal<string | undefined>(undefined);
  readonly boardState: BoardState;
  readonly picture: BoardPicture;
  readonly effects: Effects;
  readonly lessons: Lessons;
  readonly hints: Hints;
  readonly outlook: Outlook;
  private isFirstBoard = true;

  constructor(
    private readonly app: SlideApp,
    private readonly theme: Theme,
  ) {
    const { kit } = app;
    this.boardState = new BoardState(kit.stage.motion);
    this.picture = new BoardPicture(kit, theme, this.boardState, app.state);
    this.effects = new Effects(kit, this.boardState, this.picture);
    this.lessons = new Lessons(kit, theme, this.picture.pictures);
    this.hints = new Hints(app, theme);
    this.outlook = new Outlook(app);
    // A hint takes the place of whatever was chosen.
    this.hints.move.subscribe((move) => move && Object.assign(this.selected, { value: undefined }));
    effect(() => this.picture.mark(app.state, this.selected.value, this.hints.move.value));
  }

  get chapter(): number {
    const { grade } = this.app.deal;
    return grade === undefined ? chapterOf(this.theme, this.app.index) : this.theme.chapters.length + grade;
  }

  show(state: State): void {
    this.selected.value = undefined;
    this.hints.reset();
    this.effects.reset();
    this.boardState.reset(state);
    this.picture.lay(state, this.chapter, this.app.deal.custom);
    // A replay shows a position at each step back, and the eye would lose its place if the vehicles arrived anew.
    const { turns, kit } = this.app;
    if (!this.isFirstBoard && !turns.isWatching && !kit.stage.reducedMotion.peek()) this.boardState.arrive();
    this.isFirstBoard = false;
  }

  async play(events: readonly Event[]): Promise<void> {
    const won = events.find((event) => event.type === 'won');
    this.hints.reset();
    this.effects.release(won !== undefined);
    await this.boardState.play(events);
    if (won) await this.effects.celebrate(won.piece);
    else this.app.kit.sound.play('snap');
  }

  rewind(events: readonly Event[]): Promise<void> {
    this.selected.value = undefined;
    this.hints.reset();
    this.app.kit.sound.play('undo');
    return this.boardState.rewind(events);
  }

  describe(events: readonly Event[], state: State): string {
    return describeTurn(this.theme, events, state);
  }

  tipsFor(state: State): Tip[] {
    const unsolved = { text: msg`The fewest moves for this board could not be worked out.` };
    if (this.app.deal.custom) return [];
    return [...(this.app.deal.optimum === undefined ? [unsolved] : []), ...this.lessons.tipsFor(state)];
  }
}
