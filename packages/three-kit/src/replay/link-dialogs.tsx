import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type CommunityBase, REPLAY_FRAGMENT } from '../online/community-base';
import { LinkBox } from '../online/link-box';
import { pageUrl } from '../online/share-link';
import { replaceAddress } from '../page/history';
import { dateOf } from '../play/daily';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { Dialog } from '../ui/dialog';
import type { Replay } from './replay';
import { writeReplayLink } from './replay-link';
import { lockInWords, type Replays } from './replays';

export interface ShareReplayProps {
  readonly community: CommunityBase;
  readonly replays: Replays;
  readonly replay: Replay;
}

export function ShareReplayDialog({ community, replays, replay }: ShareReplayProps): VNode {
  const { kit, options } = community;
  const { deal, steps } = replay;
  /** `null` where the board is not one of the game's own. */
  const [url, setUrl] = useState<string | null>();
  useEffect(() => {
    Promise.all([replays.dealOf(deal.id), writeReplayLink(kit.vault.game, replay)]).then(([known, text]) =>
      setUrl(known ? pageUrl() + REPLAY_FRAGMENT + text : null),
    );
  }, [replay]);
  const score = community.inWords(options.session.rules.rankOf(steps[steps.length - 1].state).score, deal.id);
  const title = document.title;
  const text = t`Watch a replay: ${score} in ${title}.`;
  return (
    <Dialog title={t`Share`}>
      <p class="quote">{text}</p>
      {dateOf(deal.id) && <p class="aside">{lockInWords()}</p>}
      {url === null && <p class="aside">{t`A replay of a custom board has no link.`}</p>}
      {url && <LinkBox url={url} text={text} />}
    </Dialog>
  );
}

/** Opens the replay in the page's address, or says why it cannot. */
export function ReplayLinkDialog({ replays }: { replays: Replays }): VNode | null {
  const kit = useKit();
  const [reason, setReason] = useState<string>();
  const { isBoardBusy } = replays;
  const isRead = useRef(false);
  useEffect(() => {
    // A tab that opens in the background draws nothing, and its replay would start unseen.
    if (isBoardBusy || isRead.current) return;
    isRead.current = true;
    const text = location.hash.slice(REPLAY_FRAGMENT.length);
    // The link replaces any replay that is open.
    kit.screens.clear();
    kit.show('replay-link');
    // A reload comes back to the player's own game.
    replaceAddress(location.pathname + location.search);
    replays.fromLink(text).then((found) => {
      if (kit.screen !== 'replay-link') return;
      if (!found.ok) return setReason(found.error.message);
      kit.back();
      replays.watch(found.value);
    });
  }, [isBoardBusy]);
  return reason ? (
    <Dialog title={t`Replay`}>
      <p>{reason}</p>
      <Button look="primary" icon="play" label={t`Continue`} onPress={() => kit.back()} />
    </Dialog>
  ) : null;
}
