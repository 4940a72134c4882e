import { signal } from '@preact/signals';
import type { Move } from '@puzzle/merge-core';
import { cells, type Event, type Site, type State } from '@puzzle/merge-core';
import type { BoardView } from '@puzzle/three-kit';
import { BoardPicture } from '../picture/board-picture';
import type { MergeApp } from '../play/game';
import { describeTurn } from '../play/speech';
import type { Theme } from '../theme';
import { BoardState } from './board-state';
import { Effects } from './effects';

type Totals = Pick<State, 'score' | 'jokers' | 'highestTier'>;

/** A place-and-merge board for the kit's turn controller: it shows a state, and plays events. */
export class MergeBoard implements BoardView<State, Move, Event> {
  /** The player never has to wait to build. */
  readonly earlyMoves = 'queued';
  /** The HUD's figures as far as the events have been played. */
  readonly totals = signal<Totals>({ score: 0, jokers: 0, highestTier: 0 });
  readonly picture: BoardPicture;
  readonly effects: Effects;
  private readonly boardState: BoardState;

  constructor(
    private readonly app: MergeApp,
    private readonly theme: Theme,
  ) {
    const { kit } = app;
    this.boardState = new BoardState(kit.stage.motion);
    this.picture = new BoardPicture(kit, theme, this.boardState, app.state);
    this.effects = new Effects(kit, theme, this.boardState, this.picture);
  }

  show(state: State): void {
    this.effects.reset();
    this.boardState.reset(cells(state));
    this.showTotals(state);
    this.picture.aim(undefined);
  }

  async play(events: readonly Event[]): Promise<void> {
    const { effects } = this;
    const { kit } = this.app;
    kit.vibrate(events.some(({ type }) => type === 'merged') ? [50, 50, 50] : 50);
    // The queue moves up as its head leaves it, not after the merges.
    for (const event of events) if (event.type === 'dealt') this.picture.tray.advance(event.queue);
    let built: Site | undefined;
    let firstOfItsTier: Site | undefined;
    let gain = 0;
    for (const event of events) {
      if (event.type === 'placed' || event.type === 'merged') {
        built = event;
        gain += event.gain;
        await (event.type === 'placed' ? effects.land(event) : effects.merge(event));
        this.count({ score: event.score, highestTier: Math.max(this.totals.peek().highestTier, event.tier) });
      } else if (event.type === 'earned') {
        this.count({ jokers: event.jokers });
        if (event.reason === 'chain') kit.sound.play('star', event.tier % 3);
        else if (event.tier > 1) firstOfItsTier = built;
      } else if (event.type === 'bought') {
        this.count({ jokers: event.jokers });
        await effects.buy(event.tier);
      } else if (event.type === 'dealt' && built) {
        effects.showGain(built, gain);
        if (firstOfItsTier === built) await effects.unveil(built);
      } else if (event.type === 'ended') await effects.finish();
    }
  }

  rewind(events: readonly Event[], state: State): Promise<void> {
    this.app.kit.sound.play('undo');
    this.showTotals(state);
    return this.boardState.rewind(events);
  }

  describe(events: readonly Event[], state: State): string {
    return describeTurn(this.theme, events, state);
  }

  private showTotals({ score, jokers, highestTier, queue }: State): void {
    this.totals.value = { score, jokers, highestTier };
    this.picture.tray.show(queue);
  }

  private count(totals: Partial<Totals>): void {
    this.totals.value = { ...this.totals.peek(), ...totals };
  }
}
