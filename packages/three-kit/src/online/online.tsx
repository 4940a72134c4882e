import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { skipDaysLostToTravel } from '../play/streaks';
import { ReplayLinkDialog, ShareReplayDialog } from '../replay/link-dialogs';
import { ReplayDialog } from '../replay/replay-dialog';
import { Replays } from '../replay/replays';
import { BestsDialog } from './bests-dialog';
import { CalendarDialog } from './calendar-dialog';
import type { CommunityBase } from './community-base';
import { KeepDialog } from './keep-dialog';
import { MoveDialog } from './move-dialog';
import { NameDialog } from './name-dialog';
import { OnlineActions } from './online-actions';
import { RankingDialog } from './ranking-dialog';
import { ShareDialog } from './share-dialog';
import { warnOfStorageRisk } from './storage-risk';

export type OnlineScreen =
  'ranking' | 'name' | 'share' | 'move' | 'keep' | 'bests' | 'calendar' | 'replay' | 'replay-link' | 'share-replay';

/** A `Community`, described here because it imports this file. */
interface LoadingCommunity extends CommunityBase {
  readonly online: Signal<Online | undefined>;
  readonly loadFailed: Signal<boolean>;
}

/** The part of a `Community` that is loaded on demand: the server and the dialogs. */
export class Online extends OnlineActions {
  readonly replays: Replays;

  constructor(override readonly community: LoadingCommunity) {
    super(community);
    warnOfStorageRisk(community);
    this.replays = new Replays(community);
    const { progress, lifetime: signal } = community.kit;
    skipDaysLostToTravel(progress);
    // A phone that has travelled may still have the page open.
    document.addEventListener('visibilitychange', () => skipDaysLostToTravel(progress), { signal });
  }

  screen(name: OnlineScreen): VNode {
    const { community, replays } = this;
    const player = replays.player.value;
    if (name === 'replay' && player) return <ReplayDialog player={player} />;
    if (name === 'share-replay' && player)
      return <ShareReplayDialog community={community} replays={replays} replay={player.replay} />;
    if (name === 'replay-link') return <ReplayLinkDialog replays={replays} />;
    if (name === 'calendar') return <CalendarDialog community={community} />;
    if (name === 'share') return <ShareDialog community={community} replays={replays} />;
    if (name === 'move') return <MoveDialog online={this} />;
    if (name === 'keep') return <KeepDialog online={this} />;
    if (name === 'name') return <NameDialog online={this} />;
    return community.options.server && name !== 'bests' ? (
      <RankingDialog online={this} replays={replays} />
    ) : (
      <BestsDialog community={community} replays={replays} />
    );
  }
}
