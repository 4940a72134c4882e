import { t } from '@lingui/core/macro';
import type { Result } from '@puzzle/engine';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isComposing } from '../page/composing';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { nameInOtherGames } from './account';
import type { OnlineActions } from './online-actions';
import { WaitWatch } from './wait-watch';

export function NameDialog({ online }: { online: OnlineActions }): VNode {
  const { kit, identity } = online.community;
  const known = identity.player?.name;
  const field = useRef<HTMLInputElement>(null);
  const [error, setError] = useState(online.sender.nameError.value);
  const [deleting, setDeleting] = useState(false);
  const [busy, setBusy] = useState(false);
  const wait = useMemo(() => new WaitWatch(), []);
  const borrowed = useMemo(() => (known ? undefined : nameInOtherGames(kit.vault)), []);
  // A player who left here may have returned on another device, and must be able to leave again.
  const [listed, setListed] = useState<string>();
  useEffect(() => {
    online.listedName().then(setListed);
  }, []);

  const attempt = async (work: () => Promise<Result<unknown>>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    const done = await wait.during(work());
    setBusy(false);
    if (!done.ok) setError(done.error.message);
    else if (kit.screen === 'name') kit.back();
  };
  const save = (): Promise<void> => attempt(() => online.pickName(field.current?.value ?? ''));
  const outcomeLines = (
    <>
      <p class="aside fault" role="alert">
        {error}
      </p>
      <p class="aside" aria-live="polite">
        {wait.isLong.value && t`Waiting for the ranking server…`}
      </p>
    </>
  );

  if (deleting) {
    return (
      <Dialog key="delete" title={t`Leave rankings?`}>
        <p>{t`Your entries will be deleted from every ranking. Your progress stays on this device.`}</p>
        {outcomeLines}
        <div class="actions">
          <Button label={t`Cancel`} onPress={() => setDeleting(false)} />
          <Button look="primary" label={t`Delete`} onPress={() => attempt(() => online.withdraw())} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Your Name`}>
      <input
        ref={field}
        class="field"
        aria-label={t`Name`}
        placeholder={t`Pick a name`}
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="done"
        data-autofocus
        defaultValue={known ?? listed ?? borrowed ?? ''}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event)) return;
          // Else the key also presses whichever button gets the focus next.
          event.preventDefault();
          save();
        }}
      />
      <p class="aside">{t`Anyone can see it beside your scores. No account is needed, and you can delete them later.`}</p>
      {outcomeLines}
      <div class="actions">
        {(known ?? listed) && <Button label={t`Leave`} onPress={() => setDeleting(true)} />}
        <Button look="primary" icon="check" label={t`Save`} onPress={save} />
      </div>
    </Dialog>
  );
}
