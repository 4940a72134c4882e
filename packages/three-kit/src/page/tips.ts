import { effect, signal, untracked } from '@preact/signals';
import type { Progress } from '../saves/progress';
import { type Message, translate } from '../words/message';
import type { Notice, Notices } from './notices';
import type { Screens } from './screens';

export interface Tip {
  /** Permanent. A tip that has one is shown once in a player's life. */
  readonly id?: string;
  readonly text: Message;
  /** Gives a picture's URL, and may read a signal. It is called only if the tip is shown. */
  readonly picture?: () => string;
  readonly action?: Notice['action'];
}

const peakOf = (id: string): string => `met:${id}`;

/** Shows tips one after another, while no dialog or other notice is on show, and remembers those that have been shown. */
export class Tips {
  private readonly waiting = signal<readonly Tip[]>([]);
  private onShow?: Tip;

  constructor(
    private readonly notices: Notices,
    private readonly progress: Progress,
    screens: Screens,
  ) {
    effect(() => {
      const [next] = this.waiting.value;
      const free = screens.top === undefined && !notices.shown.value.length;
      if (free) this.onShow = undefined;
      if (free && next) untracked(() => this.show(next));
    });
  }

  hasSeen(id: string): boolean {
    return this.progress.peak(peakOf(id)) > 0;
  }

  /** Remembers something that the player has met and that needs no tip. */
  markSeen(id: string): void {
    this.progress.reach(peakOf(id));
  }

  add(tip: Tip): void {
    const waiting = this.waiting.peek();
    const { id } = tip;
    if (id && (this.hasSeen(id) || [this.onShow, ...waiting].some((other) => other?.id === id))) return;
    this.waiting.value = [...waiting, tip];
  }

  /** Ends the tip on show, and drops those that wait. They have not been seen, so a later board brings them back. */
  clear(): void {
    this.waiting.value = [];
    this.notices.dismissTips();
  }

  private show(tip: Tip): void {
    const { id, action } = tip;
    const notice = {
      text: translate(tip.text),
      action,
      get picture(): string | undefined {
        return tip.picture?.();
      },
    };
    this.onShow = tip;
    this.notices.show(notice);
    this.waiting.value = this.waiting.peek().slice(1);
    // A background tab gets no frames, and nobody has seen what it shows.
    if (id) requestAnimationFrame(() => this.notices.shown.peek().includes(notice) && this.markSeen(id));
  }
}
