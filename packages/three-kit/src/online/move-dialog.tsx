import { t } from '@lingui/core/macro';
import type { Result } from '@puzzle/engine';
import { ok } from '@puzzle/engine';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { replaceAddress } from '../page/history';
import { today } from '../play/daily';
import { unfinishedId } from '../saves/progress';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Figures } from '../ui/result-dialog';
import { Switch } from '../ui/switch';
import { formatNumber } from '../words/format';
import { PROGRESS_FRAGMENT } from './community-base';
import { LinkBox } from './link-box';
import type { OnlineActions } from './online-actions';
import { pageUrl } from './share-link';
import { MAX_TRANSFER_BYTES, openTransfer, packTransfer, type Transfer } from './transfer';
import { fromFragment, toFragment, tooLarge } from './transfer-link';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks before it takes in what has come from another device. */
function Arrival({ online, transfer }: { online: OnlineActions; transfer: Transfer }): VNode {
  const { kit, identity } = online.community;
  const ours = identity.player;
  const theirs = transfer.player?.name && transfer.player.secret !== ours?.secret ? transfer.player : undefined;
  const [becoming, setBecoming] = useState(!ours?.name);
  const { bests, dailies = {} } = transfer.progress;
  const add = (): void => {
    const clashes = online.receive(transfer, becoming ? theirs : undefined);
    if (!online.community.options.session.game.outcome) kit.showBoard();
    else kit.back();
    const kept = t`Progress added. Where both devices had a game under way, this one’s was kept.`;
    kit.notices.show({ text: clashes ? kept : t`Progress added.` });
  };
  const count = (things: object): string => formatNumber(Object.keys(things).length);
  const finished = Object.keys(bests).filter((id) => !id.endsWith(unfinishedId('')));
  // The isolates keep a name in a right-to-left script from reordering the words round it.
  const name = `\u2068${theirs?.name}\u2069`;
  return (
    <Dialog title={t`Add Progress?`}>
      <Figures
        of={{ [t`Bests`]: count(finished), [t`Dailies`]: count(dailies), [t`Unfinished`]: count(transfer.games) }}
      />
      <p class="aside">{t`It is merged with what is here, and the better result always stays.`}</p>
      {theirs && <Switch label={t`Be ranked as ${name}`} on={becoming} onChange={setBecoming} />}
      <div class="actions">
        <Button label={t`Cancel`} onPress={() => kit.back()} />
        <Button look="primary" icon="plus" label={t`Add`} onPress={add} />
      </div>
    </Dialog>
  );
}

export function MoveDialog({ online }: { online: OnlineActions }): VNode {
  const { device, community } = online;
  const { player } = community.identity;
  const picker = useRef<HTMLInputElement>(null);
  const [withName, setWithName] = useState(true);
  const [link, setLink] = useState<string>();
  const [arrived, setArrived] = useState<Result<Transfer>>();
  const pack = (): string => packTransfer(device, withName && player?.name ? player : undefined);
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

  if (arrived?.ok) return <Arrival online={online} transfer={arrived.value} />;
  if (link) {
    return (
      <Dialog key="link" title={t`Move Progress`}>
        <p class="aside">{t`Open this link on your other device. Keep it to yourself: it holds your progress.`}</p>
        <LinkBox url={link} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Move Progress`} class="move">
      <p class="aside">{t`Take your progress to another device, or keep a copy. No server sees it.`}</p>
      {player?.name && <Switch label={t`With my ranking name`} on={withName} onChange={setWithName} />}
      <Button
        icon="link"
        label={t`Make a Link`}
        onPress={async () => setLink(pageUrl() + PROGRESS_FRAGMENT + (await toFragment(pack())))}
      />
      <Button
        icon="save"
        label={t`Save a File`}
        onPress={() => download(`${device.vault.game}-${today()}.json`, pack())}
      />
      <Button icon="plus" label={t`Open a File`} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => readFile(currentTarget)} />
      <p class="aside fault" role="alert">
        {arrived && `${arrived.error.message} ${t`Nothing was changed.`}`}
      </p>
    </Dialog>
  );
}
