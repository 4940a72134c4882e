import { t } from '@lingui/core/macro';
import { effect, signal, untracked } from '@preact/signals';
import { type Fault, fail, type GameRecord, type Result, unwrap } from '@puzzle/engine';
import type { CommunityBase } from '../online/community-base';
import { dailyId, dateOf, daysBefore, today } from '../play/daily';
import { dailyIn } from '../play/first-deal';
import type { Deal } from '../play/game';
import { type Replay, replayOf } from './replay';
import { readReplayLink, recordOfLink } from './replay-link';
import { ReplayPlayer } from './replay-player';

/** Somewhere on Earth the date can be two days ahead of the player's. */
const DAYS_AHEAD = [0, 1, 2];

export const lockInWords = (): string => t`A daily’s replays open once you have finished it, or its day is over.`;

function refuse({ code }: Pick<Fault, 'code'>): Result<never> {
  const reasons: Record<string, string> = {
    locked: lockInWords(),
    'no-deal': t`That replay’s level could not be loaded.`,
    'other-game': t`That replay is from another game.`,
    'too-large': t`That replay is too long to open.`,
    'unsupported-version': t`That replay is from a newer version of the game.`,
  };
  return fail(code, reasons[code] ?? t`That replay is damaged or cut short.`);
}

/** Finds replays, keeps a daily's from spoiling it, and has one on the board for as long as its screen is open. */
export class Replays {
  readonly player = signal<ReplayPlayer | undefined>(undefined);
  /** The ranking that a replay was opened from, which closing the replay comes back to. */
  openedFrom?: string;

  constructor(private readonly community: Pick<CommunityBase, 'kit' | 'options'>) {
    const { screens, lifetime } = community.kit;
    const stop = effect(() => {
      if (!screens.has('replay')) untracked(() => this.end());
      else if (screens.top !== 'replay') untracked(() => this.player.value?.pause());
    });
    lifetime.addEventListener('abort', stop);
  }

  get areOffered(): boolean {
    return Boolean(this.community.options.turns);
  }

  get isBoardBusy(): boolean {
    return Boolean(this.community.options.turns?.busy);
  }

  /** Whether the replays of the deal with this id would give away a daily that the player can still play on time. */
  isLocked(id: string): boolean {
    const date = dateOf(id);
    return date !== undefined && date >= today() && !this.community.kit.progress.data.dailies?.[date];
  }

  /** The message of an error, here and below, is for the player. */
  async find(id: string, record: GameRecord, name?: string): Promise<Result<Replay>> {
    const deal = await this.dealOf(id);
    return deal ? this.admit(deal, record, name) : refuse({ code: 'no-deal' });
  }

  /** Takes what follows `#replay=`. */
  async fromLink(text: string): Promise<Result<Replay>> {
    const { kit, options } = this.community;
    const link = await readReplayLink(text);
    if (!link.ok) return refuse(link.error);
    if (link.value.game !== kit.vault.game) return refuse({ code: 'other-game' });
    const deal = await this.dealOf(link.value.id);
    if (!deal) return refuse({ code: 'no-deal' });
    const record = recordOfLink(options, deal, link.value);
    return record.ok ? this.admit(deal, record.value) : refuse(record.error);
  }

  /** The game that the player has just finished, which can spoil nothing. */
  ofLastGame(): Result<Replay> {
    const { game, rules } = this.community.options.session;
    const replay = replayOf(rules, game.deal, game.record);
    return replay.ok ? replay : refuse(replay.error);
  }

  watch(replay: Replay): void {
    const { kit, options } = this.community;
    if (!options.turns) return;
    this.end();
    kit.screens.show('replay');
    this.player.value = new ReplayPlayer(replay, options.turns, kit.stage.motion);
  }

  /** The level, mode or daily with this id. A board that came in a link has none, so its replay has no link. */
  async dealOf(id: string): Promise<Deal<unknown> | undefined> {
    const { catalogue } = this.community.options;
    if (catalogue.load) return catalogue.load(id);
    const deals = [...(catalogue.campaign?.levels ?? []), ...(catalogue.modes ?? [])];
    return dailyIn(catalogue, dateOf(id)) ?? deals.find((deal) => deal.id === id) ?? catalogue.variant?.(id);
  }

  private async admit(deal: Deal<unknown>, record: GameRecord, name?: string): Promise<Result<Replay>> {
    if (this.isLocked(deal.id) || (await this.isDealOfLockedDaily(deal, record.seed)))
      return refuse({ code: 'locked' });
    const replay = replayOf(this.community.options.session.rules, deal, record, name);
    return replay.ok ? replay : refuse(replay.error);
  }

  /** A daily's games are also ranked in the list of the level or mode that it is a deal of. */
  private async isDealOfLockedDaily({ config }: Deal<unknown>, seed: number): Promise<boolean> {
    const { rules } = this.community.options.session;
    const locked = DAYS_AHEAD.map((days) => dailyId(daysBefore(today(), -days))).filter((id) => this.isLocked(id));
    const dailies = await Promise.all(locked.map((id) => this.dealOf(id)));
    const keyOf = (each: unknown): string => unwrap(rules.configKey(each));
    return dailies.some((daily) => daily?.seed === seed && keyOf(daily.config) === keyOf(config));
  }

  private end(): void {
    const player = this.player.peek();
    this.player.value = undefined;
    player?.close();
  }
}
