import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { Move } from '@puzzle/slide-core';
import { dateOf } from '@puzzle/three-kit';
import type { ThemeWords } from '../theme';
import { starsWon } from './best-win';
import { easyMove } from './easy-move';
import type { SlideApp } from './game';
import { solveInWorker } from './solve-in-worker';
import { describeSlide } from './speech';

/** The slide that the pointing hand shows: a hint that the player asked for, or a newcomer's next move. */
export class Hints {
  readonly move = signal<Move | undefined>(undefined);
  readonly thinking = signal(false);

  constructor(
    private readonly app: SlideApp,
    private readonly theme: ThemeWords,
  ) {}

  /** Call it when the position changes. A newcomer is led through the first level, at no cost in stars. */
  reset(): void {
    const { index, campaign, state, session } = this.app;
    this.move.value = index === 0 && campaign.totalStars === 0 && !session.watched.peek() ? easyMove(state) : undefined;
  }

  /** What the first hint would cost: a daily's rank, or a third star that is not yet won. */
  get cost(): 'rank' | 'star' | undefined {
    const { deal, community, kit } = this.app;
    if (this.hadHint || deal.custom) return undefined;
    if (dateOf(deal.id) && community?.options.server) return 'rank';
    return deal.optimum && starsWon(kit.progress, deal) < 3 ? 'star' : undefined;
  }

  /** Asks first where a hint would cost something. */
  request(): void {
    if (this.cost && this.app.state.status === 'playing') this.app.kit.show('hint');
    else this.give();
  }

  async give(): Promise<void> {
    const { state, kit, session } = this.app;
    if (this.thinking.value || state.status !== 'playing') return;
    this.thinking.value = true;
    const solution = await solveInWorker(state);
    this.thinking.value = false;
    if (state !== this.app.state) return;
    if (!solution.ok) {
      const notLoaded = solution.error.code === 'no-solver';
      return kit.notices.warn(
        notLoaded ? t`Hints need the network the first time.` : t`This board is too big for a hint.`,
      );
    }
    session.markAid('hint');
    this.move.value = solution.value[0];
    kit.sound.play('hint');
    const slide = describeSlide(this.theme, state, solution.value[0]);
    kit.notices.say(t`Hint: ${slide}`);
  }

  private get hadHint(): boolean {
    return this.app.session.game.aids.includes('hint');
  }
}
