import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import { type BoardView, OnDemand, type Tip } from '@puzzle/three-kit';
import type { Fault } from '@puzzle/three-kit/rules';
import { FIRST_FRAMES_MS } from '../first-frames';
import { BoardPicture } from '../picture/board-picture';
import type { Match3App } from '../play/game';
import { Lessons } from '../play/lessons';
import { describeTurn } from '../play/speech';
import type { Action, Event, Move, Place, State, Tap } from '../rules-types';
import type { Theme } from '../theme';
import { BoardState } from './board-state';
import { Effects } from './effects';
import { EventPlayer } from './event-player';
import { Totals } from './totals';

/** The name of the setting. */
export const HINTS = 'hints';
const IDLE_MS = 6000;

/** A match-3 board for the kit's turn controller: it shows a state, and plays events. */
export class Match3Board implements BoardView<State, Action, Event> {
  readonly boardState = new BoardState();
  readonly totals = new Totals();
  readonly picture: BoardPicture;
  readonly effects: Effects;
  readonly lessons: Lessons;
  private readonly player: EventPlayer;
  private readonly bot: OnDemand<{ hint(state: State): Move | Tap | undefined }>;
  private isFirstBoard = true;

  constructor(
    private readonly app: Match3App,
    private readonly theme: Theme,
  ) {
    const { kit } = app;
    this.picture = new BoardPicture(kit, theme, this.boardState, app.state);
    this.lessons = new Lessons(kit, theme, this.picture.pictures);
    this.effects = new Effects(kit, theme, this.picture, this.totals, this.lessons);
    this.player = new EventPlayer(this.boardState, kit.stage.motion, this.effects);
    this.bot = new OnDemand(() => import('../play/hint'), kit.lifetime);
    app.laterDownloads.push(() => this.bot.load());
    kit.lifetime.addEventListener(
      'abort',
      effect(() => this.hintWhenIdle()),
    );
  }

  /** Someone who has never won gets a hand to show the first move. */
  get guidesNewcomer(): boolean {
    return this.app.campaign.totalStars === 0 && this.app.state.moves === 0;
  }

  show(state: State): void {
    this.boardState.reset(state, this.app.deal.config);
    this.totals.reset(state);
    this.picture.lay(state, this.app.deal.chapter);
    this.effects.reset();
    if (!this.isFirstBoard) this.picture.sweepIn();
    this.isFirstBoard = false;
  }

  play(events: readonly Event[], _state: State, action?: Action): Promise<void> {
    if (action) this.totals.begin(action);
    this.picture.selected.value = undefined;
    return this.player.play(events, action);
  }

  refuse(action: Action, { code }: Fault): Promise<void> | undefined {
    const { notices } = this.app.kit;
    this.effects.refuse();
    if (!('from' in action)) return void notices.say(t`There is nothing to hit there.`);
    const stuck = code !== 'no-match';
    notices.say(stuck ? t`That piece cannot move.` : t`No match.`);
    return this.player.refuse(action, stuck ? 0.08 : 0.85);
  }

  describe(events: readonly Event[], state: State): string {
    return describeTurn(this.theme, events, state, this.app.deal.config);
  }

  tipsFor(state: State): Tip[] {
    const { id, tip } = this.app.deal;
    const isNew = !state.moves && !this.app.kit.progress.best(id);
    return [...(tip && isNew ? [{ text: tip }] : []), ...this.lessons.tipsFor(state)];
  }

  piecesOf(action: Action): string | undefined {
    const idAt = (cell: Place): number | undefined => this.boardState.drawnAt(cell)?.piece.id;
    if ('from' in action) {
      const ids = [idAt(action.from), idAt(action.to)];
      return ids.includes(undefined) ? undefined : ids.join();
    }
    if ('tap' in action) return idAt(action.tap)?.toString();
    return 'at' in action ? String(idAt(action.at)) : 'board';
  }

  /** Runs again whenever the board or the setting changes or the bot arrives, and returns what cancels its wait. */
  private hintWhenIdle(): () => void {
    const { state, turns, kit } = this.app;
    const wanted = !turns.busy && !kit.screen && (this.guidesNewcomer || kit.settings.isOn(HINTS, true));
    const bot = this.bot.loaded.value;
    const show = (): void => {
      if (!bot) this.bot.load();
      const move = bot?.hint(state);
      // A tap is shown as a swap that goes nowhere.
      this.picture.hint.value = move && 'tap' in move ? { from: move.tap, to: move.tap } : move;
    };
    if (!wanted) this.picture.hint.value = undefined;
    const guideMs = bot ? 0 : FIRST_FRAMES_MS;
    const timer = wanted ? setTimeout(show, this.guidesNewcomer ? guideMs : IDLE_MS) : undefined;
    return () => clearTimeout(timer);
  }
}
