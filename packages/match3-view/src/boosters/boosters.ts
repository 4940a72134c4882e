import { t } from '@lingui/core/macro';
import { computed, effect, signal, untracked } from '@preact/signals';
import { translate } from '@puzzle/three-kit';
import type { Match3App } from '../play/game';
import type { Action, Booster, Place } from '../rules-types';
import { BOOSTER_AID, takesBoosters } from './boosted-games';
import type { BoosterLooks } from './booster-looks';
import { BOOSTERS } from './gifts';
import { type Stock, spentName } from './stock';
import { effectOf, rankWarning } from './words';

/** Choosing a booster, using it, paying for it and being taught it. */
export class Boosters {
  /** The one that the player has picked up and not yet used. */
  readonly chosen = signal<Booster | undefined>(undefined);
  /** Where the hammer last came down. Each blow is a new object. */
  readonly blow = signal<{ readonly at: Place } | undefined>(undefined);

  constructor(
    private readonly app: Match3App,
    readonly stock: Stock,
    readonly looks: BoosterLooks,
  ) {
    const { session, kit } = app;
    session.onPlay((action) => this.pay(action));
    const stops = [
      // A choice does not outlive the board that it was made for, nor go on behind a dialog.
      computed(() => kit.screen ?? app.state).subscribe(() => this.putDown()),
      effect(() => this.teach()),
    ];
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.putDown(), { signal: kit.lifetime });
    kit.lifetime.addEventListener('abort', () => {
      for (const stop of stops) stop();
    });
  }

  get kit(): Match3App['kit'] {
    return this.app.kit;
  }

  /** Whether using one now would take the game out of the rankings. */
  get costsRank(): boolean {
    return !this.app.session.game.aids.includes(BOOSTER_AID);
  }

  nameOf(booster: Booster): string {
    return translate(this.looks[booster].name);
  }

  /** Picks a booster up, or puts it down again. */
  toggle(booster: Booster): void {
    const { kit, turns } = this.app;
    if (!turns.beginInput()) return;
    const wasChosen = this.chosen.peek() === booster;
    this.putDown();
    if (wasChosen) return;
    kit.tips.clear();
    if (this.stock.left(booster)) {
      this.chosen.value = booster;
      kit.notices.say([effectOf(booster), this.costsRank ? rankWarning() : ''].join(' '));
    } else {
      const name = this.nameOf(booster);
      const text = t`${name}: win it from chests on the map, star totals and daily streaks.`;
      kit.notices.show({ text, picture: this.looks[booster].picture });
    }
  }

  putDown(): void {
    this.chosen.value = undefined;
  }

  /** Plays a booster's action, if one is in stock. One that the rules refuse costs nothing and stays in hand. */
  use(action: Extract<Action, { use: Booster }>): void {
    const { turns, state } = this.app;
    if (!this.stock.left(action.use)) this.putDown();
    else if (state.status !== 'playing') turns.playAtOnce(action);
    else turns.play(action);
  }

  private pay(action: Action): void {
    if (!('use' in action)) return;
    this.app.kit.progress.count(spentName(action.use));
    if (action.use === 'hammer') this.blow.value = { at: action.at };
  }

  /** One tip a board, so that a player who comes back to a full stock is not buried in them. */
  private teach(): void {
    const { kit, state, deal } = this.app;
    if (!takesBoosters(deal) || state.moves > 0 || state.status !== 'playing') return;
    untracked(() => {
      const booster = BOOSTERS.find((each) => this.stock.left(each) && !kit.tips.hasSeen(`booster:${each}`));
      if (!booster) return;
      const [name, does] = [this.nameOf(booster), effectOf(booster)];
      const tip = {
        id: `booster:${booster}`,
        text: t`New: ${name}. ${does} It costs no move.`,
        picture: () => this.looks[booster].picture,
      };
      // After the turn controller has cleared the last board's tips.
      queueMicrotask(() => kit.tips.add(tip));
    });
  }
}
