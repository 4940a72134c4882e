import type { Result } from '@puzzle/engine';
import { ok } from '@puzzle/engine';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PROGRESS_FRAGMENT } from '../community';
import { today } from '../play/daily';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Figures } from '../ui/result-dialog';
import { Switch } from '../ui/settings-dialog';
import { LinkBox } from './link-box';
import { sentence } from './name-dialog';
import type { Online } from './online';
import { MAX_PARCEL_BYTES, openParcel, type Parcel, packParcel } from './parcel';
import { fromFragment, toFragment, tooLarge } from './parcel-link';
import { pageUrl } from './share-link';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks before it takes in what has come from another device. */
function Arrival({ online, parcel }: { online: Online; parcel: Parcel }): VNode {
  const { kit, identity } = online.community;
  const ours = identity.player;
  const theirs = parcel.player?.name && parcel.player.secret !== ours?.secret ? parcel.player : undefined;
  const [becoming, setBecoming] = useState(!ours?.name);
  const { bests, dailies = {} } = parcel.progress;
  const add = (): void => {
    const clashes = online.receive(parcel, becoming ? theirs : undefined);
    if (!online.community.options.session.game.outcome) kit.showBoard();
    else kit.back();
    const kept = clashes ? ' Where both devices had a game under way, this one’s was kept.' : '';
    kit.notices.show({ text: `Progress added.${kept}` });
  };
  const count = (things: object): number => Object.keys(things).length;
  return (
    <Dialog title="Add Progress?">
      <Figures of={{ Bests: count(bests), Dailies: count(dailies), Unfinished: count(parcel.games) }} />
      <p class="aside">It is merged with what is here, and the better result always stays.</p>
      {theirs && (
        <Switch
          label={
            <span>
              Be ranked as <bdi>{theirs.name}</bdi>
            </span>
          }
          on={becoming}
          onChange={setBecoming}
        />
      )}
      <div class="actions">
        <Button label="Cancel" onPress={() => kit.back()} />
        <Button look="primary" icon="plus" label="Add" onPress={add} />
      </div>
    </Dialog>
  );
}

export function MoveDialog({ online }: { online: Online }): VNode {
  const { device, community } = online;
  const { player } = community.identity;
  const picker = useRef<HTMLInputElement>(null);
  const [withName, setWithName] = useState(true);
  const [link, setLink] = useState<string>();
  const [arrived, setArrived] = useState<Result<Parcel>>();
  const pack = (): string => packParcel(device, withName && player?.name ? player : undefined);
  const take = (text: Result<string>, source: string): void =>
    setArrived(text.ok ? openParcel(device, text.value, source) : text);

  useEffect(() => {
    const readAddress = async (): Promise<void> => {
      if (!location.hash.startsWith(PROGRESS_FRAGMENT)) return;
      const fragment = location.hash.slice(PROGRESS_FRAGMENT.length);
      // It may hold the player's secret, which must not stay in the address bar.
      history.replaceState(history.state, '', location.pathname + location.search);
      take(await fromFragment(fragment, 'That link'), 'That link');
    };
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);

  const readFile = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const source = `“${file.name}”`;
    take(file.size > MAX_PARCEL_BYTES ? tooLarge(source) : ok(await file.text().catch(() => '')), source);
    input.value = '';
  };

  if (arrived?.ok) return <Arrival online={online} parcel={arrived.value} />;
  if (link) {
    return (
      <Dialog key="link" title="Move Progress">
        <p class="aside">Open this link on your other device. Keep it to yourself: it holds your progress.</p>
        <LinkBox url={link} />
      </Dialog>
    );
  }
  return (
    <Dialog title="Move Progress" class="move">
      <p class="aside">Take your progress to another device, or keep a copy. No server sees it.</p>
      {player?.name && <Switch label="With my ranking name" on={withName} onChange={setWithName} />}
      <Button
        icon="link"
        label="Make a Link"
        onPress={async () => setLink(pageUrl() + PROGRESS_FRAGMENT + (await toFragment(pack())))}
      />
      <Button
        icon="save"
        label="Save a File"
        onPress={() => download(`${device.vault.game}-${today()}.json`, pack())}
      />
      <Button icon="plus" label="Open a File" onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => readFile(currentTarget)} />
      <p class="aside fault" role="alert">
        {arrived && `${sentence(arrived.error.message)} Nothing was changed.`}
      </p>
    </Dialog>
  );
}
