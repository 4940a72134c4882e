import type { Result } from '@puzzle/engine';
import type { VNode } from 'preact';
import type { Community, Ranking } from '../community';
import { dateOf } from '../play/daily';
import { isUntouched } from '../play/saved-game';
import type { Player } from '../saves/identity';
import { merit } from '../saves/merge-progress';
import { adopt, pickName, withdraw } from './account';
import { type Answer, type ListPage, RankingClient } from './client';
import { Courier, willRetry } from './courier';
import { MoveDialog } from './move-dialog';
import { NameDialog } from './name-dialog';
import { type Device, mergeParcel, type Parcel } from './parcel';
import { BestsDialog, RankingDialog } from './ranking-dialog';
import { ShareDialog } from './share-dialog';

export type OnlineScreen = 'ranking' | 'name' | 'share' | 'move';

const TOP = 5;
const NEIGHBOURS = 5;

/** The part of a `Community` that is loaded on demand: the server and the dialogs. */
export class Online {
  readonly courier: Courier;
  readonly device: Device;
  private readonly client: RankingClient;

  constructor(readonly community: Community) {
    const { kit, options, outbox, identity } = community;
    this.client = new RankingClient(options.server ?? '');
    this.courier = new Courier(this.client, outbox, identity);
    this.device = { vault: kit.vault, progress: kit.progress, rules: options.session.rules };
    if (!options.server) return;
    community.lastLetter.subscribe(() => this.courier.flush());
    addEventListener('online', () => this.courier.flush());
  }

  screen(name: OnlineScreen): VNode {
    const { community } = this;
    if (name === 'share') return <ShareDialog community={community} />;
    if (name === 'move') return <MoveDialog online={this} />;
    if (name === 'name') return <NameDialog online={this} />;
    return community.options.server ? <RankingDialog online={this} /> : <BestsDialog community={community} />;
  }

  /** The rank of the game that ended last, or why it has none yet. */
  get verdict(): { rank?: number; note?: string } {
    const letter = this.community.lastLetter.value;
    const answer = letter && this.courier.answerTo(letter);
    if (!letter || !answer) return {};
    if (answer.ok) return { rank: answer.value.lists[dateOf(letter.deal) ? 'seed' : 'allTime'].rank };
    return {
      note: willRetry(answer.error)
        ? 'Your score is kept, and will be sent later.'
        : `Not ranked: ${answer.error.message}.`,
    };
  }

  /** The top of a list, then the player's neighbours. */
  async standings({ config, seed }: Ranking): Promise<Answer<ListPage>> {
    const { client } = this;
    const { RULES: rules, VERSION: version } = this.device.rules;
    const { player } = this.community.identity;
    const secret = player?.name && player.secret;
    const id = await client.findList({ rules, version, config, seed });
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

  async pickName(typed: string): Promise<Result<string>> {
    const { identity } = this.community;
    const isFirst = !identity.player?.name;
    const picked = await pickName(identity, this.client, typed);
    if (picked.ok) this.courier.nameFault.value = undefined;
    if (picked.ok && isFirst) this.sendBests();
    return picked;
  }

  async withdraw(): Promise<Result<undefined>> {
    // A score still on its way would arrive after the deletion.
    await this.courier.flush();
    const done = await withdraw(this.community.identity, this.client);
    if (done.ok) this.community.outbox.clear();
    return done;
  }

  /** Takes in another device's progress, and its player if one is given. Returns as `mergeParcel` does. */
  receive(parcel: Parcel, player?: Player): number {
    const clashes = mergeParcel(this.device, parcel);
    const {
      session,
      catalogue: { campaign },
    } = this.community.options;
    const level = campaign?.indexOf(session.game.deal.id) ?? -1;
    // A new device is still on the first level, which the other has won.
    if (level >= 0 && campaign?.stars(level) && isUntouched(session.game))
      session.open(campaign.levels[campaign.next()]);
    if (player) adopt(this.community.identity, player);
    if (this.community.identity.player?.name) this.sendBests();
    return clashes;
  }

  private sendBests(): void {
    const { community } = this;
    const { outbox, options, lastLetter } = community;
    if (!options.server) return;
    for (const [deal, { game }] of Object.entries(this.device.progress.data.bests)) {
      if (community.hasRanking(deal) && !community.isBarred(game))
        outbox.add({ deal, merit: merit(game), record: game.record });
    }
    // Last in is first sent, and the player is waiting for this one.
    if (lastLetter.value) outbox.add(lastLetter.value);
    this.courier.flush();
  }
}
