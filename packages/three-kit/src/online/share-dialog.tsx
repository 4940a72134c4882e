import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dateOf } from '../play/daily';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { dateInWords } from '../words/format';
import type { CommunityBase } from './community-base';
import { LinkBox } from './link-box';
import { pageUrl, shareQuery } from './share-link';

export function ShareDialog({ community }: { community: CommunityBase }): VNode {
  const { options } = community;
  const { game, rules } = options.session;
  const date = dateOf(game.deal.id);
  const score = community.inWords(rules.rankOf(game.state).score);
  const [title, day] = [document.title, date && dateInWords(date)];
  const text = day
    ? t`${score} in the ${title} daily of ${day}. Can you beat that?`
    : t`${score} in ${title}. Can you beat that?`;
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
      <p class="aside">{t`The link opens this very deal, with your score to beat.`}</p>
      <LinkBox url={`${pageUrl()}?${shareQuery(options, game)}`} text={text} />
    </Dialog>
  );
}
