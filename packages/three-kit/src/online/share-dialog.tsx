import type { VNode } from 'preact';
import type { Community } from '../community';
import { dateInWords, dateOf } from '../play/daily';
import { Dialog } from '../ui/dialog';
import { LinkBox } from './link-box';
import { pageUrl, shareQuery } from './share-link';

export function ShareDialog({ community }: { community: Community }): VNode {
  const { options } = community;
  const { game, rules } = options.session;
  const date = dateOf(game.deal.id);
  const where = date ? `the ${document.title} daily of ${dateInWords(date)}` : document.title;
  const text = `${community.inWords(rules.rankOf(game.state).score)} in ${where}. Can you beat that?`;
  return (
    <Dialog title="Share">
      <p class="quote">{text}</p>
      <p class="aside">The link opens this very deal, with your score to beat.</p>
      <LinkBox url={`${pageUrl()}?${shareQuery(options, game)}`} text={text} />
    </Dialog>
  );
}
