import type { Result } from '@puzzle/engine';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { Online } from './online';

export const sentence = (message: string): string => `${message[0].toUpperCase()}${message.slice(1)}.`;

export function NameDialog({ online }: { online: Online }): VNode {
  const { kit, identity } = online.community;
  const known = identity.player?.name;
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState(online.courier.nameFault.value);
  const [deleting, setDeleting] = useState(false);
  const [busy, setBusy] = useState(false);

  const attempt = async (work: () => Promise<Result<unknown>>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const done = await work();
    setBusy(false);
    if (!done.ok) setFault(done.error.message);
    else if (kit.screen === 'name') kit.back();
  };
  const save = (): Promise<void> => attempt(() => online.pickName(field.current?.value ?? ''));
  const complaint = (
    <p class="aside fault" role="alert">
      {fault && sentence(fault)}
    </p>
  );

  if (deleting) {
    return (
      <Dialog key="delete" title="Leave rankings?">
        <p>Your entries will be deleted from every ranking. Your progress stays on this device.</p>
        {complaint}
        <div class="actions">
          <Button label="Cancel" onPress={() => setDeleting(false)} />
          <Button look="primary" label="Delete" onPress={() => attempt(() => online.withdraw())} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Your Name">
      <input
        ref={field}
        class="field"
        aria-label="Name"
        placeholder="Pick a name"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="done"
        data-autofocus
        defaultValue={known}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          // Else the key also presses whichever button gets the focus next.
          event.preventDefault();
          save();
        }}
      />
      <p class="aside">Anyone can see it beside your scores. No account is needed, and you can delete them later.</p>
      {complaint}
      <div class="actions">
        {known && <Button label="Leave" onPress={() => setDeleting(true)} />}
        <Button look="primary" icon="check" label="Save" onPress={save} />
      </div>
    </Dialog>
  );
}
