import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { Kit } from './kit';
import { CommunityBase, type CommunityOptions, PROGRESS_FRAGMENT, REPLAY_FRAGMENT } from './online/community-base';
import type { Online } from './online/index';
import { OnDemand } from './page/on-demand';
import type { AnyGame } from './play/game';
import { merit } from './saves/merge-progress';

/** Dailies, rankings, sharing and moving progress. This part is small, and fetches the rest when it is needed. */
export class Community extends CommunityBase {
  readonly online: Signal<Online | undefined>;
  readonly loadFailed: Signal<boolean>;

  constructor(kit: Kit, options: CommunityOptions) {
    super(kit, options);
    const { lifetime: signal } = kit;
    const online = new OnDemand(async () => new (await import('./online/index')).Online(this), signal);
    this.online = online.loaded;
    this.loadFailed = online.failed;
    this.onlinePart = online;

    const { game } = options.session;
    options.session.onFinish((finished) => post(this, finished));
    // A result that a reload has brought back is still owed its rank.
    if (game.outcome?.counts) post(this, game);
    if (game.deal.scoreToBeat !== undefined) {
      const score = this.inWords(game.deal.scoreToBeat);
      kit.notices.show({ text: t`Score to beat: ${score}` });
    }

    const receive = (): void => {
      if (location.hash.startsWith(PROGRESS_FRAGMENT)) kit.show('move');
      if (location.hash.startsWith(REPLAY_FRAGMENT)) kit.show('replay-link');
    };
    addEventListener('hashchange', receive, { signal });
    receive();
    // At the first gesture, so that it is already here if the network goes in mid-game.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.load(), { once: true, signal });
    if (this.identity.player?.name && this.outbox.scores.length) this.load();
  }
}

/** Puts a finished game in the outbox, if it is to be ranked. */
function post(community: Community, game: AnyGame): void {
  const { server, session } = community.options;
  const { deal, record, state } = game;
  const ranked = server && community.hasRanking(deal.id) && !community.isBarred(game);
  const score = ranked ? { deal: deal.id, merit: merit(session.rules.rankOf(state)), record } : undefined;
  if (score) community.outbox.add(score);
  community.lastScore.value = score;
  community.load();
}
