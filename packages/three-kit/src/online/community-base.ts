import { t } from '@lingui/core/macro';
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameState } from '@puzzle/engine';
import type { Kit } from '../kit';
import { type InstallOffer, watchInstallOffer } from '../page/install';
import { dateOf, hasBegun, today } from '../play/daily';
import { type Catalogue, dailyIn } from '../play/first-deal';
import type { AnyGame, Deal, Help } from '../play/game';
import { leaveLink } from '../play/link';
import type { Session } from '../play/session';
import type { ReplayTurns } from '../play/turn-controller';
import { Identity } from '../saves/identity';
import { Outbox, type PendingScore } from '../saves/outbox';
import { formatNumber } from '../words/format';

/** A level or mode that has a ranking. Every daily has one too. */
export interface Ranking extends Deal<unknown> {
  readonly name: string;
  /** Writes a score with its unit, where that is not the game's own `unit`. */
  scoreInWords?(score: number): string;
}

export interface CommunityOptions {
  readonly session: Pick<
    Session<Deal<unknown>, unknown, GameState, unknown, unknown>,
    'game' | 'rules' | 'open' | 'onFinish'
  >;
  /** Replays are played through it. Without it, none is offered. */
  readonly turns?: ReplayTurns;
  /** As a `Session` takes it. A replay's link holds only moves, so it needs this for those that are help. */
  helpFor?(config: unknown, move: unknown): Help<unknown> | undefined;
  readonly catalogue: Catalogue<Deal<unknown>>;
  /** The ranking server's URL, absolute or relative to the page. With none, nothing leaves the device. */
  readonly server?: string;
  readonly rankings?: readonly Ranking[];
  /** What a score counts, in the plural. */
  readonly unit: string;
  /** A score with its unit, in the right plural form. By default it is the number and then `unit`. */
  scoreInWords?(score: number): string;
  /** A game that had this help is not ranked. */
  readonly barredAid?: string;
  /** Share then has a button that shows the game's own screen `picture`. */
  readonly sharesPicture?: boolean;
  /** The parameters of a link to a deal that the catalogue cannot name. */
  linkTo?(game: AnyGame): Record<string, string>;
  /** Opens a deal by its id, where the catalogue has to load it first. */
  open?(id: string): void;
}

/** What starts the fragment of a link that carries progress. */
export const PROGRESS_FRAGMENT = '#progress=';
/** And of one that carries a replay. */
export const REPLAY_FRAGMENT = '#replay=';

/** What a `Community` shares with the part that it loads on demand. */
export class CommunityBase {
  readonly identity: Identity;
  readonly outbox: Outbox;
  readonly installOffer: ReadonlySignal<InstallOffer | undefined>;
  /** The game that ended last, if it is to be ranked. */
  readonly lastScore = signal<PendingScore | undefined>(undefined);
  /** @deprecated The earlier name of `lastScore`. */
  readonly lastLetter: Signal<PendingScore | undefined> = this.lastScore;

  protected onlinePart?: { load(): Promise<void> };

  constructor(
    readonly kit: Kit,
    readonly options: CommunityOptions,
  ) {
    this.identity = new Identity(kit.vault);
    this.outbox = new Outbox(kit.vault);
    this.installOffer = watchInstallOffer(kit.lifetime);
  }

  /** Downloads the dialogs and the ranking client, unless they are here already. */
  async load(): Promise<void> {
    await this.onlinePart?.load();
  }

  openDaily(date = today()): void {
    const { catalogue, session, open, linkTo } = this.options;
    const deal = dailyIn(catalogue, date);
    if (!deal) return;
    if (open) open(deal.id);
    else {
      leaveLink(Object.keys(linkTo?.(session.game) ?? {}));
      session.open(deal);
    }
  }

  hasRanking(id: string): boolean {
    const date = dateOf(id);
    return date ? hasBegun(date) : Boolean(this.options.rankings?.some((ranking) => ranking.id === id));
  }

  isBarred({ aids }: Pick<AnyGame, 'aids'>): boolean {
    return aids.some((aid) => aid === this.options.barredAid);
  }

  /** A score of the deal with that id, which is by default the one in play. */
  inWords(score: number, id = this.options.session.game.deal.id): string {
    const { unit, rankings } = this.options;
    const scoreInWords = rankings?.find((ranking) => ranking.id === id)?.scoreInWords ?? this.options.scoreInWords;
    const number = formatNumber(score);
    return scoreInWords?.(score) ?? t`${number} ${unit}`;
  }
}
