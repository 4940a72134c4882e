import { signal } from '@preact/signals';
import type { GameState } from '@puzzle/engine';
import type { Kit } from './kit';
import { serviceWorkers } from './offline';
import type { Online } from './online/index';
import { dateOf, today } from './play/daily';
import { type Catalogue, dailyIn } from './play/first-deal';
import { leaveLink } from './play/link';
import type { Deal, Game, Session } from './play/session';
import { Identity } from './saves/identity';
import { merit } from './saves/merge-progress';
import { type Letter, Outbox } from './saves/outbox';

export type AnyGame = Game<Deal<unknown>, unknown, GameState, unknown>;

/** A level or mode that has a ranking. Every daily has one too. */
export interface Ranking extends Deal<unknown> {
  readonly name: string;
}

export interface CommunityOptions {
  readonly session: Pick<
    Session<Deal<unknown>, unknown, GameState, unknown, unknown>,
    'game' | 'rules' | 'open' | 'onFinish'
  >;
  readonly catalogue: Catalogue<Deal<unknown>>;
  /** The ranking server's URL, absolute or relative to the page. With none, nothing leaves the device. */
  readonly server?: string;
  readonly rankings?: readonly Ranking[];
  /** What a score counts, in the plural. */
  readonly unit: string;
  /** A game that had this help is not ranked. */
  readonly barredAid?: string;
  /** The parameters of a link to a deal that the catalogue cannot name. */
  linkTo?(game: AnyGame): Record<string, string>;
}

/** What starts the fragment of a link that carries progress. */
export const PROGRESS_FRAGMENT = '#progress=';

/** Dailies, rankings, sharing and moving progress. This part is small, and fetches the rest when it is needed. */
export class Community {
  readonly identity: Identity;
  readonly outbox: Outbox;
  readonly online = signal<Online | undefined>(undefined);
  /** The game that ended last, if it is to be ranked. */
  readonly lastLetter = signal<Letter | undefined>(undefined);
  readonly loadFailed = signal(false);

  constructor(
    readonly kit: Kit,
    readonly options: CommunityOptions,
  ) {
    this.identity = new Identity(kit.vault);
    this.outbox = new Outbox(kit.vault);
    options.session.onFinish((game) => this.post(game));
    const { scoreToBeat } = options.session.game.deal;
    if (scoreToBeat !== undefined) kit.notices.show({ text: `Score to beat: ${this.inWords(scoreToBeat)}` });

    const receive = (): void => {
      if (location.hash.startsWith(PROGRESS_FRAGMENT)) kit.show('move');
    };
    addEventListener('hashchange', receive);
    receive();
    // At the first gesture, so that it is already here if the network goes in mid-game.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.load(), { once: true });
    addEventListener('online', () => this.loadFailed.peek() && this.load());
    if (this.identity.player?.name && this.outbox.letters.length) this.load();
  }

  async load(): Promise<void> {
    if (this.online.peek()) return;
    this.loadFailed.value = false;
    // A browser remembers a failed import until the page is reloaded, so one that must fail is not tried.
    const reachable = navigator.onLine || serviceWorkers()?.controller;
    const module = reachable && (await import('./online/index').catch(() => undefined));
    if (module) this.online.value ??= new module.Online(this);
    else this.loadFailed.value = true;
  }

  openDaily(): void {
    const deal = dailyIn(this.options.catalogue, today());
    if (!deal) return;
    leaveLink();
    this.options.session.open(deal);
  }

  hasRanking(id: string): boolean {
    return Boolean(dateOf(id) || this.options.rankings?.some((ranking) => ranking.id === id));
  }

  isBarred({ aids }: Pick<AnyGame, 'aids'>): boolean {
    return aids.some((aid) => aid === this.options.barredAid);
  }

  inWords(score: number): string {
    return `${score.toLocaleString('en')} ${this.options.unit}`;
  }

  private post(game: AnyGame): void {
    // Asked only now that there is something to lose, since Firefox puts the question to the player.
    navigator.storage?.persist?.().catch(() => undefined);
    const { server, session } = this.options;
    const { deal, record, state } = game;
    const ranked = server && this.hasRanking(deal.id) && !this.isBarred(game);
    const letter = ranked ? { deal: deal.id, merit: merit(session.rules.rankOf(state)), record } : undefined;
    if (letter) this.outbox.add(letter);
    this.lastLetter.value = letter;
    this.load();
  }
}
