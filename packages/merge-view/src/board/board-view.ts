import type { ReadonlySignal } from '@preact/signals';
import type { OpenEvent, OpenMove, OpenState } from '@puzzle/merge-core';
import type { BoardView } from '@puzzle/three-kit';
import { BoardPicture } from '../picture/board-picture';
import { Layout } from '../picture/layout';
import type { MergeApp } from '../play/game';
import { describeTurn } from '../play/speech';
import { planOf, type Theme } from '../theme';
import { BoardState } from './board-state';
import { Effects } from './effects';
import { EventPlayer } from './event-player';
import { HandState } from './hand-state';
import { growthOf, type Totals } from './totals';

/** A place-and-merge board for the kit's turn controller: it shows a state, and plays events. */
export class MergeBoard implements BoardView<OpenState, OpenMove, OpenEvent> {
  /** The player never has to wait to build. */
  readonly earlyMoves = 'queued';
  readonly picture: BoardPicture;
  readonly effects: Effects;
  private readonly player: EventPlayer;

  constructor(
    private readonly app: MergeApp,
    private readonly theme: Theme,
  ) {
    const { kit } = app;
    const { motion } = kit.stage;
    const [boardState, hand] = [new BoardState(motion), new HandState(motion)];
    this.picture = new BoardPicture(kit, theme, boardState, hand, new Layout(planOf(app.state), app.deal));
    this.effects = new Effects(kit, theme, boardState, this.picture);
    this.player = new EventPlayer(motion, boardState, hand, this.effects);
  }

  /** The HUD's figures as far as the events have been played. */
  get totals(): ReadonlySignal<Totals> {
    return this.player.totals;
  }

  show(state: OpenState): void {
    this.effects.reset();
    this.player.show(state);
    this.picture.show(state, this.app.deal, growthOf(state));
  }

  play(events: readonly OpenEvent[], state: OpenState): Promise<void> {
    this.app.kit.vibrate(events.some(({ type }) => type === 'merged') ? [50, 50, 50] : 50);
    return this.player.play(events, state);
  }

  rewind(events: readonly OpenEvent[], state: OpenState): Promise<void> {
    this.app.kit.sound.play('undo');
    this.effects.reset();
    return this.player.rewind(events, state);
  }

  describe(events: readonly OpenEvent[], state: OpenState): string {
    return describeTurn(this.theme, events, state);
  }
}
