import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { Campaign } from '../play/campaign';
import { Button } from './button';
import { useCommunity } from './community';
import { useKit } from './context';
import { DailyButtons } from './daily-buttons';
import { Dialog } from './dialog';
import { Icon } from './icon';
import { StarTotal } from './stars';

export interface MenuProps {
  /** The logo and illustration. */
  readonly art: ComponentChildren;
  readonly campaign?: Campaign<{ id: string }>;
  readonly onContinue: () => void;
  /** Buttons for the game's other modes. */
  readonly children?: ComponentChildren;
}

/**
 * A game's own menu. Its buttons show the screens `levels`, `help` and `settings`. If the page has a
 * `<link rel="home">`, another leads there.
 */
export function Menu({ art, campaign, onContinue, children }: MenuProps): VNode {
  const kit = useKit();
  const community = useCommunity();
  const home = document.querySelector<HTMLLinkElement>('link[rel=home]')?.href;
  return (
    <Dialog title={t`Menu`} class="sheet menu">
      {home && (
        <a class="button round all-games" href={home} aria-label={t`All Games`}>
          <Icon name="games" />
        </a>
      )}
      <div class="menu-art">{art}</div>
      <div class="menu-buttons">
        <Button look="primary" icon="play" label={t`Continue`} onPress={onContinue} />
        {campaign && (
          <Button icon="map" label={t`Levels`} onPress={() => kit.show('levels')}>
            <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
          </Button>
        )}
        {community?.options.catalogue.daily && <DailyButtons community={community} />}
        {children}
        <div class="menu-tiles">
          {community && (
            <Button
              icon="crown"
              label={community.options.server ? t`Ranking` : t`Your Bests`}
              onPress={() => kit.show('ranking')}
            />
          )}
          <Button icon="help" label={t`How to Play`} onPress={() => kit.show('help')} />
          <Button icon="settings" label={t`Settings`} onPress={() => kit.show('settings')} />
        </div>
      </div>
    </Dialog>
  );
}

export interface Lesson {
  /** A picture's URL. */
  readonly picture: string;
  readonly name: string;
  readonly text: string;
}

/** How to Play: a picture and a line for each piece, then any closing words. */
export function HelpDialog({ lessons, children }: { lessons: readonly Lesson[]; children?: ComponentChildren }): VNode {
  return (
    <Dialog title={t`How to Play`} class="help">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="lessons" tabIndex={0}>
        {lessons.map(({ picture, name, text }) => (
          <li key={name}>
            <img src={picture} alt="" />
            <p>
              <b>{name}</b>
              {text}
            </p>
          </li>
        ))}
      </ul>
      {children}
    </Dialog>
  );
}
