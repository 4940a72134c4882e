import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { BestsDialog } from './bests-dialog';
import type { CommunityBase } from './community-base';
import { KeepDialog } from './keep-dialog';
import { MoveDialog } from './move-dialog';
import { NameDialog } from './name-dialog';
import { OnlineActions } from './online-actions';
import { RankingDialog } from './ranking-dialog';
import { ShareDialog } from './share-dialog';
import { warnOfStorageRisk } from './storage-risk';

export type OnlineScreen = 'ranking' | 'name' | 'share' | 'move' | 'keep';

/** A `Community`, described here because it imports this file. */
interface LoadingCommunity extends CommunityBase {
  readonly online: Signal<Online | undefined>;
  readonly loadFailed: Signal<boolean>;
}

/** The part of a `Community` that is loaded on demand: the server and the dialogs. */
export class Online extends OnlineActions {
  constructor(override readonly community: LoadingCommunity) {
    super(community);
    warnOfStorageRisk(community);
  }

  screen(name: OnlineScreen): VNode {
    const { community } = this;
    if (name === 'share') return <ShareDialog community={community} />;
    if (name === 'move') return <MoveDialog online={this} />;
    if (name === 'keep') return <KeepDialog online={this} />;
    if (name === 'name') return <NameDialog online={this} />;
    return community.options.server ? <RankingDialog online={this} /> : <BestsDialog community={community} />;
  }
}
