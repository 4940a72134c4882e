import { t } from '@lingui/core/macro';
import type { Fault, GameRecord, Result } from '@puzzle/engine';
import { dateOf } from '../play/daily';
import { isUntouched } from '../play/saved-game';
import type { Player } from '../saves/identity';
import { adopt, pickName, withdraw } from './account';
import { bestScores, keepWaitingDailies } from './best-scores';
import { type Answer, type ListPage, RankingClient, UNREACHABLE } from './client';
import { type CommunityBase, PROGRESS_FRAGMENT, type Ranking } from './community-base';
import type { Device } from './device';
import { errorInWords } from './error-words';
import { keepRankable, keepRankableOnFinish } from './rankable-bests';
import { ScoreSender, willRetry } from './score-sender';
import { pageUrl } from './share-link';
import { mergeTransfer, packTransfer, type Transfer } from './transfer';
import { toFragment } from './transfer-link';

const TOP = 5;
const NEIGHBOURS = 5;

function notRanked(error: Pick<Fault, 'code'>): { note: string } {
  const reason = errorInWords(error);
  return { note: t`Not ranked. ${reason}` };
}

/** What the online dialogs do: send scores, fetch lists, keep the player's name and take in progress. */
export class OnlineActions {
  readonly sender: ScoreSender;
  /** @deprecated The earlier name of `sender`. */
  readonly courier: ScoreSender;
  readonly device: Device;
  private readonly client: RankingClient;

  constructor(readonly community: CommunityBase) {
    const { kit, options, outbox, identity } = community;
    this.client = new RankingClient(options.server ?? '');
    this.sender = new ScoreSender(this.client, outbox, identity, kit.lifetime);
    this.courier = this.sender;
    this.device = { vault: kit.vault, progress: kit.progress, rules: options.session.rules };
    if (!options.server) return;
    keepWaitingDailies(community);
    keepRankableOnFinish(community);
    this.sender.leftElsewhere.subscribe((left) => left && this.tellOfLeaving());
    community.lastScore.subscribe(() => this.sender.flush());
    addEventListener('online', () => this.sender.flush(), { signal: kit.lifetime });
  }

  /** The rank of the game that ended last, which equal scores share, or why it has none yet. */
  get verdict(): { rank?: number; note?: string } {
    const score = this.community.lastScore.value;
    if (!score) return {};
    if (!this.community.identity.player?.name) {
      return this.sender.leftElsewhere.value ? notRanked({ code: 'withdrawn' }) : {};
    }
    const answer = this.sender.answerTo(score);
    if (!answer) return this.sender.wait.isLong.value ? { note: t`Waiting for the ranking server…` } : {};
    if (answer.ok) {
      const { rank, place = rank } = answer.value.lists[dateOf(score.deal) ? 'seed' : 'allTime'];
      return { rank: place };
    }
    return willRetry(answer.error) ? { note: t`Your score is kept, and will be sent later.` } : notRanked(answer.error);
  }

  /** Whether a score of that deal has yet to reach the server. It follows the server's answers, as a signal does. */
  isWaitingToSend(deal: string): boolean {
    const { identity, outbox } = this.community;
    return (
      Boolean(identity.player?.name) &&
      outbox.scores.some((score) => score.deal === deal && !this.sender.answerTo(score)?.ok)
    );
  }

  /** Sends the scores that wait, and learns what the player has chosen on other devices. */
  async catchUp(): Promise<void> {
    await Promise.all([this.sender.flush(), this.community.identity.player?.name && this.listedName()]);
  }

  /** The name that the server has for this device's player, who may have changed it, left or returned elsewhere. */
  async listedName(): Promise<string | undefined> {
    const { player } = this.community.identity;
    const answer = player && this.community.options.server ? await this.client.membership(player.secret) : undefined;
    if (!player || !answer?.ok) return undefined;
    this.sender.follow(player, answer.value);
    return answer.value.name;
  }

  /** The top of a list, then the player's neighbours. */
  async standings(ranking: Ranking): Promise<Answer<ListPage>> {
    const { client } = this;
    const { player } = this.community.identity;
    const secret = player?.name && player.secret;
    const id = await this.listOf(ranking);
    if (!id.ok) return id;
    const [top, near] = await Promise.all([
      client.top(id.value, TOP + NEIGHBOURS, secret),
      secret ? client.around(id.value, NEIGHBOURS, secret) : undefined,
    ]);
    const own = near?.ok ? near.value.entries.find(({ you }) => you) : undefined;
    if (!top.ok || !near?.ok || !own || own.rank <= TOP + NEIGHBOURS / 2) return top;
    const entries = [...top.value.entries.slice(0, TOP), ...near.value.entries.filter(({ rank }) => rank > TOP)];
    return { ok: true, value: { total: top.value.total, entries } };
  }

  /** The game behind the entry with that tag. */
  async rankedRecord(ranking: Ranking, tag: string): Promise<Answer<GameRecord>> {
    const id = await this.listOf(ranking);
    return id.ok ? this.client.record(id.value, tag) : id;
  }

  async pickName(typed: string): Promise<Result<string>> {
    const { identity } = this.community;
    const isFirst = !identity.player?.name;
    const picked = await pickName(identity, this.client, typed);
    if (!picked.ok) return picked;
    this.sender.nameError.value = undefined;
    if (isFirst) this.sendBests();
    else this.sender.flush();
    return picked;
  }

  withdraw(): Promise<Result<undefined>> {
    // A score still on its way would arrive after the deletion.
    return this.sender.whilePaused(async () => {
      const done = await withdraw(this.community.identity, this.client);
      if (done.ok) this.community.outbox.clear();
      return done;
    });
  }

  /** This device's progress as the text of a file. `withName` lets the other device be the same ranked player. */
  progressText(withName: boolean): string {
    const { player } = this.community.identity;
    return packTransfer(this.device, withName && player?.name ? player : undefined);
  }

  async progressLink(withName: boolean): Promise<string> {
    return pageUrl() + PROGRESS_FRAGMENT + (await toFragment(this.progressText(withName)));
  }

  /** Takes in another device's progress, and its player if one is given. Returns as `mergeTransfer` does. */
  receive(transfer: Transfer, player?: Player): number {
    const earlier = this.device.progress.data;
    const clashes = mergeTransfer(this.device, transfer);
    for (const { bests } of [earlier, transfer.progress]) keepRankable(this.community, bests);
    const {
      session,
      open,
      catalogue: { campaign },
    } = this.community.options;
    const level = campaign?.indexOf(session.game.deal.id) ?? -1;
    // A new device is still on the first level, which the other has won.
    if (level >= 0 && campaign?.stars(level) && isUntouched(session.game)) {
      const next = campaign.levels[campaign.next()];
      if (open) open(next.id);
      else session.open(next);
    }
    if (player) adopt(this.community.identity, player);
    if (this.community.identity.player?.name) this.sendBests();
    return clashes;
  }

  private async listOf(ranking: Ranking): Promise<Answer<string>> {
    const { catalogue } = this.community.options;
    const deal = catalogue.load ? await catalogue.load(ranking.id) : ranking;
    if (!deal) return { ok: false, error: { ...UNREACHABLE, status: 0, waitMs: 0 } };
    const { RULES: rules, VERSION: version } = this.device.rules;
    return this.client.findList({ rules, version, config: deal.config, seed: deal.seed });
  }

  private tellOfLeaving(): void {
    const { kit, lastScore, options } = this.community;
    const resultSaysIt = lastScore.value && options.session.game.outcome && (kit.screen ?? 'result') === 'result';
    if (!resultSaysIt) kit.notices.show({ text: errorInWords({ code: 'withdrawn' }), tone: 'news' });
  }

  private sendBests(): void {
    const { community } = this;
    const { outbox, options, lastScore } = community;
    if (!options.server) return;
    this.sender.leftElsewhere.value = false;
    for (const score of bestScores(community)) outbox.add(score);
    // Last in is first sent, and the player is waiting for this one.
    if (lastScore.value) outbox.add(lastScore.value);
    this.sender.flush();
  }
}
