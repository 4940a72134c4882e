import { t } from '@lingui/core/macro';
import { ok, type Result } from '@puzzle/engine';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isComposing } from '../page/composing';
import { replaceAddress } from '../page/history';
import { saveJsonFile } from '../page/save-file';
import { today } from '../play/daily';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Switch } from '../ui/switch';
import { ArrivalDialog } from './arrival-dialog';
import { PROGRESS_FRAGMENT } from './community-base';
import { LinkBox } from './link-box';
import type { OnlineActions } from './online-actions';
import { MAX_TRANSFER_BYTES, openTransfer, type Transfer } from './transfer';
import { fromFragment, fromPasted, tooLarge } from './transfer-link';

/** It reads a paste at once, and anything typed at Enter. */
function PasteField({ onText }: { onText: (text: string) => void }): VNode {
  return (
    <input
      class="field"
      aria-label={t`Paste a link`}
      placeholder={t`Or paste a link here`}
      autocomplete="off"
      autocapitalize="off"
      enterkeyhint="done"
      onInput={({ currentTarget, data, inputType }) => {
        // A keyboard's own clipboard inserts its text as if it were typed, but all at once.
        const isPaste = /^insertFrom/.test(inputType) || (inputType === 'insertText' && data?.includes('/'));
        if (isPaste) onText(currentTarget.value);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || isComposing(event)) return;
        event.preventDefault();
        onText(event.currentTarget.value);
      }}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

export function MoveDialog({ online }: { online: OnlineActions }): VNode {
  const { device, community } = online;
  const picker = useRef<HTMLInputElement>(null);
  const [withName, setWithName] = useState(true);
  const [made, setMade] = useState<{ link: string; note: string }>();
  const [arrived, setArrived] = useState<Result<Transfer>>();
  const take = (text: Result<string>, source: string): void =>
    setArrived(text.ok ? openTransfer(device, text.value, source) : text);

  useEffect(() => {
    const readAddress = async (): Promise<void> => {
      if (!location.hash.startsWith(PROGRESS_FRAGMENT)) return;
      const fragment = location.hash.slice(PROGRESS_FRAGMENT.length);
      // It may hold the player's secret, which must not stay in the address bar.
      replaceAddress(location.pathname + location.search);
      take(await fromFragment(fragment, t`That link`), t`That link`);
    };
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);

  const readFile = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const { name } = file;
    const source = t`“${name}”`;
    take(file.size > MAX_TRANSFER_BYTES ? tooLarge(source) : ok(await file.text().catch(() => '')), source);
    input.value = '';
  };
  const showLink = async (note: string): Promise<void> => setMade({ link: await online.progressLink(withName), note });
  // Many apps' own browsers drop a download, and a page cannot tell.
  const saveFile = (): void => {
    saveJsonFile(`${device.vault.game}-${today()}.json`, online.progressText(withName));
    showLink(t`If no file was saved, keep this link instead. It holds the same progress, so do not pass it on.`);
  };

  if (arrived?.ok) return <ArrivalDialog online={online} transfer={arrived.value} />;
  if (made) {
    return (
      <Dialog key="link" title={t`Move Progress`} onClose={() => setMade(undefined)}>
        <p class="aside">{made.note}</p>
        <LinkBox url={made.link} />
      </Dialog>
    );
  }
  const linkNote = t`Open or paste this link on your other device. Keep it to yourself: it holds your progress.`;
  return (
    <Dialog title={t`Move Progress`} class="move">
      <p class="aside fault" role="alert">
        {arrived && `${arrived.error.message} ${t`Nothing was changed.`}`}
      </p>
      {!arrived && <p class="aside">{t`Take your progress to another device, or keep a copy. No server sees it.`}</p>}
      {community.identity.player?.name && (
        <Switch label={t`With my ranking name`} on={withName} onChange={setWithName} />
      )}
      <Button icon="link" label={t`Make a Link`} onPress={() => showLink(linkNote)} />
      <Button icon="save" label={t`Save a File`} onPress={saveFile} />
      <Button icon="plus" label={t`Open a File`} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => readFile(currentTarget)} />
      <PasteField onText={async (text) => take(await fromPasted(text, t`That text`), t`That text`)} />
    </Dialog>
  );
}
