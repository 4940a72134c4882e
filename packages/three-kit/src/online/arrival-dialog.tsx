import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unfinishedId } from '../saves/progress';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Figures } from '../ui/result-dialog';
import { Switch } from '../ui/switch';
import { formatNumber } from '../words/format';
import type { OnlineActions } from './online-actions';
import type { Transfer } from './transfer';

/** Asks before it takes in what has come from another device. */
export function ArrivalDialog({ online, transfer }: { online: OnlineActions; transfer: Transfer }): VNode {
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
