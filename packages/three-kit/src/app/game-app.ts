import { t } from '@lingui/core/macro';
import { type GameState, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { Community } from '../community';
import type { Kit } from '../kit';
import type { Notice } from '../page/notices';
import { Campaign } from '../play/campaign';
import { dateOf } from '../play/daily';
import { LAST_PLAYED } from '../play/first-deal';
import type { AnyRules, Deal, TypesOf } from '../play/game';
import { leaveLink } from '../play/link';
import { bookmarkIn } from '../play/saved-games';
import type { Session } from '../play/session';
import type { TurnController } from '../play/turn-controller';
import type { LoadingCatalogue } from './content';

/** The type of a core's game on a page, such as `GameAppOf<typeof rules, Level, SoundName>`. */
export type GameAppOf<
  R extends AnyRules,
  D extends Deal<TypesOf<R>['config']> = Deal<TypesOf<R>['config']>,
  Effect extends string = never,
> = GameApp<D, TypesOf<R>['config'], TypesOf<R>['state'], TypesOf<R>['move'], TypesOf<R>['event'], Effect>;

const LAST_LEVEL = 'last-level';
/** A download that takes longer is shown, so that a press does not seem to be lost. */
const SLOW_MS = 1000;

/** One game on a page. It leads the player from one deal to the next. `openGame` makes it. */
export class GameApp<D extends Deal<Config>, Config, State extends GameState, Move, Event, Effect extends string> {
  readonly session: Session<D, Config, State, Move, Event>;
  /** Empty in a game with no levels. */
  readonly campaign: Campaign<{ readonly id: string }>;
  community?: Community;
  /** Downloads that a first board does not need. They start once it is playable. */
  readonly laterDownloads: (() => unknown)[] = [];
  /** Of the deals that have been asked for, only the last is opened. */
  private wanted?: string;

  constructor(
    readonly kit: Kit<Effect>,
    readonly turns: TurnController<D, Config, State, Move, Event>,
    private readonly catalogue: LoadingCatalogue<D>,
    private readonly linkParameters: readonly string[],
  ) {
    this.session = turns.session;
    this.campaign = catalogue.campaign ?? new Campaign([], kit.progress);
    this.session.onOpen(() => this.noteLevel());
    this.noteLevel();
  }

  get state(): State {
    return this.session.game.state;
  }

  get deal(): D {
    return this.session.game.deal;
  }

  /** The level's position in the campaign, from 0. It is -1 for any other deal. */
  get index(): number {
    return this.campaign.indexOf(this.deal.id);
  }

  /** True once the last level is won by a player who has come that far, and not by a link to it. */
  get isFinale(): boolean {
    const { campaign, index } = this;
    return (
      this.state.status === 'won' && index >= 0 && index === campaign.levels.length - 1 && campaign.isReached(index)
    );
  }

  /** Opens a level, a mode or a daily by its id, where the player left it. */
  async open(id: string): Promise<void> {
    this.wanted = id;
    const { notices } = this.kit;
    const loading: Notice = { text: t`Loading…`, tone: 'news' };
    const timer = setTimeout(() => notices.show(loading), SLOW_MS);
    const deal = await this.catalogue.load(id);
    clearTimeout(timer);
    notices.remove(loading);
    if (this.wanted !== id) return;
    this.wanted = undefined;
    if (!deal) return this.kit.show('no-connection');
    leaveLink(this.linkParameters);
    this.session.open(deal);
  }

  /** What a result's main button does: it opens the next level after a win, and otherwise deals again. */
  async carryOn(): Promise<void> {
    const { campaign, index, deal } = this;
    if (this.state.status !== 'won' || !campaign.levels.length) return this.turns.askToRestart();
    const following = this.catalogue.after?.(deal.id);
    if (following) return this.open(following);
    const interrupted = index < 0 || deal.linked ? await this.interruptedLevel() : undefined;
    return this.open(interrupted ?? campaign.levels[campaign.next(index)].id);
  }

  /** What a menu's Continue does: it returns to the board, or moves on from a result that has been seen. */
  leaveMenu(): void {
    if (this.session.game.outcome && !this.turns.owesResult) this.carryOn();
    else this.kit.showBoard();
  }

  /** The level that the player left half played, for a link or a daily. */
  private async interruptedLevel(): Promise<string | undefined> {
    const { vault } = this.kit;
    const last = vault.read(LAST_LEVEL, (data) => validate(z.string(), data, LAST_LEVEL, 'invalid-save'));
    for (const id of [bookmarkIn(vault)?.id, last]) {
      const level = id && this.campaign.indexOf(id) >= 0 && (await this.catalogue.load(id));
      if (level && this.session.savedGame(level)) return id;
    }
    return undefined;
  }

  private noteLevel(): void {
    const { id, linked } = this.deal;
    if (linked) return;
    if (this.index >= 0) this.kit.vault.write(LAST_LEVEL, id);
    if (this.catalogue.opensOnMode && !dateOf(id)) this.kit.vault.write(LAST_PLAYED, id);
  }
}
