import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Replays } from '../replay/replays';
import { useWatch } from '../replay/use-watch';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { CommunityBase } from './community-base';
import { LinkBox } from './link-box';
import { pageUrl, shareQuery } from './share-link';
import { shareText } from './share-text';

export function ShareDialog({ community, replays }: { community: CommunityBase; replays: Replays }): VNode {
  const { options } = community;
  const text = shareText(community, document.title);
  const watch = useWatch(replays);
  return (
    <Dialog
      title={t`Share`}
      aside={
        options.sharesPicture && (
          <Button
            class="share-picture"
            icon="picture"
            label={t`Picture`}
            onPress={() => community.kit.show('picture')}
          />
        )
      }
    >
      <p class="quote">{text}</p>
      <div class="actions">
        <p class="aside">{watch.reason ?? t`The link opens this very deal, with your score to beat.`}</p>
        {replays.areOffered && (
          <Button
            look="tile"
            class="to-replay"
            icon="play"
            label={t`Replay`}
            onPress={() => watch.open(async () => replays.ofLastGame())}
          />
        )}
      </div>
      <LinkBox url={`${pageUrl()}?${shareQuery(options, options.session.game)}`} text={text} />
    </Dialog>
  );
}
