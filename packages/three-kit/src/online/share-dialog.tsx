import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Replays } from '../replay/replays';
import { useWatch } from '../replay/use-watch';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import type { CommunityBase } from './community-base';
import { LinkBox } from './link-box';
import { pageUrl, shareQuery } from './share-link';
import { EMOJI_ICONS, shareText } from './share-text';

/** A device may have no emoji font. The emoji stay in the text, for a screen reader. */
const Quote = ({ text }: { text: string }): VNode => (
  <p class="quote">
    {text.split(/(\p{Emoji_Presentation})/u).map((part) => {
      const icon = EMOJI_ICONS[part];
      return icon
        ? [
            <Icon key="icon" name={icon} />,
            <span key="emoji" class="unseen">
              {part}
            </span>,
          ]
        : part;
    })}
  </p>
);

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
      <Quote text={text} />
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
