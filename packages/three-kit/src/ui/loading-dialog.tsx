import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UNSEEN_WAIT_MS } from '../page/unseen-wait';
import { Button } from './button';
import { Dialog } from './dialog';

/** A browser tries a failed import again only after a reload, which loses nothing. */
export const NoConnection = (): VNode => (
  <Dialog title={t`No Connection`}>
    <p>{t`This needs the network the first time. Your game and scores are saved.`}</p>
    <Button look="primary" icon="restart" label={t`Try again`} onPress={() => navigator.onLine && location.reload()} />
  </Dialog>
);

/** Stands in for a dialog that has yet to be downloaded. */
export function LoadingDialog({ load, failed }: { load: () => unknown; failed: boolean }): VNode | null {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    load();
    const timer = setTimeout(() => setSlow(true), UNSEEN_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  if (failed) return <NoConnection />;
  return slow ? (
    <Dialog title={t`Loading…`} class="loading">
      {null}
    </Dialog>
  ) : null;
}
