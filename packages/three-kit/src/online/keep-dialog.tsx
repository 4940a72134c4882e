import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { LinkBox } from './link-box';
import type { OnlineActions } from './online-actions';

/** Only Safari's engine on Apple's devices has this property. A page in a frame cannot be added. */
const hasHomeScreen = (): boolean => 'standalone' in navigator && window.top === window;

/** A Home Screen app starts with empty storage, and no link opens in it, so the progress goes by the clipboard. */
function HomeScreenSteps({ link }: { link: string }): VNode {
  return (
    <Dialog key="steps" title={t`Install`} class="keep">
      <ol class="steps aside">
        <li>{t`Copy the link below. It holds your progress.`}</li>
        <li>{t`In the browser’s Share menu, choose Add to Home Screen.`}</li>
        <li>{t`In the new app, paste the link under Settings, Move Progress.`}</li>
      </ol>
      <LinkBox url={link} copyOnly />
    </Dialog>
  );
}

export function KeepDialog({ online }: { online: OnlineActions }): VNode {
  const { kit, installOffer } = online.community;
  const [link, setLink] = useState<string>();
  const offer = installOffer.value;
  const install = async (): Promise<void> => {
    if (offer) await offer.prompt();
    else setLink(await online.progressLink(true));
  };
  const canInstall = offer !== undefined || hasHomeScreen();
  if (link) return <HomeScreenSteps link={link} />;
  return (
    <Dialog title={t`Keep Progress`} class="keep">
      <p class="aside">
        {'standalone' in navigator
          ? t`Your progress is kept only in this browser, which may delete it after seven days without a visit.`
          : t`Your progress is kept only in this browser, which may delete it when it runs short of space.`}{' '}
        {canInstall ? t`An installed game is safe from that, and so is a backup.` : t`A backup is safe from that.`}
      </p>
      <div class="actions">
        <Button look={canInstall ? 'plain' : 'primary'} label={t`Back Up`} onPress={() => kit.show('move')} />
        {canInstall && <Button look="primary" label={t`Install`} onPress={install} />}
      </div>
    </Dialog>
  );
}
