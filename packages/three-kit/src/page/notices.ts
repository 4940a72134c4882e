import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  /** A picture's URL. */
  readonly picture?: string;
  /** A tip is about the board, and stays with it. Errors and news outlast it, and are shown in an open dialog. */
  readonly tone?: 'tip' | 'news' | 'fault';
  /** A button beside the text. Pressing it ends the notice. */
  readonly action?: { readonly label: string; readonly onPress: () => void };
}

/** By its bytes, since a Chinese or Japanese character has three and says as much as three letters. */
const READING_MS_A_BYTE = 70;
const LEAST_MS = { tip: 2500, news: 4000, fault: 6000, action: 15_000 };

export const outlastsBoard = ({ tone = 'tip' }: Notice): boolean => tone !== 'tip';

/** Short messages that block nothing, and words for a screen reader alone. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly spoken = signal('');

  /** A tip replaces the tip before it. Errors and news stay for their time. `Tips` shows several in turn. */
  show(notice: Notice): void {
    const { text, tone = 'tip', action } = notice;
    this.shown.value = [...this.shown.peek().filter((old) => outlastsBoard(old) && old.text !== text), notice];
    const ms = LEAST_MS[action ? 'action' : tone] + READING_MS_A_BYTE * new Blob([text]).size;
    // A background tab gets no frames, so the time starts once the notice can be seen.
    requestAnimationFrame(() => setTimeout(() => this.remove(notice), ms));
  }

  remove(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  warn(text: string): void {
    this.show({ text, tone: 'fault' });
  }

  dismiss(): void {
    this.shown.value = [];
  }

  dismissTips(): void {
    this.shown.value = this.shown.peek().filter(outlastsBoard);
  }

  say(text: string): void {
    // A live region speaks only when its text changes.
    this.spoken.value = text === this.spoken.peek() ? `${text} ` : text;
  }
}
