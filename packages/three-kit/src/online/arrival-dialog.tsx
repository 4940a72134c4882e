import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unfinishedId } from '../saves/progress';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Figures } from '../ui/result-dialog';
import { Switch } from '../ui/switch';
import { formatNumber } from '../words/format';
import { type Clash, findClashes, putGame } from './arriving-games';
import { ClashDialog } from './clash-dialog';
import type { OnlineActions } from './online-actions';
import { rankableId } from './rankable-bests';
import type { Transfer } from './transfer';

interface Question {
  /** Those that the player has yet to settle. */
  readonly clashes: readonly Clash[];
  /** The slots in which the player has chosen the other device's game. */
  readonly taken: readonly string[];
}

/** Asks before it takes in what has come from another device. */
export function ArrivalDialog({ online, transfer }: { online: OnlineActions; transfer: Transfer }): VNode {
  const { kit, identity } = online.community;
  const ours = identity.player;
  const isOurs = transfer.player?.secret === ours?.secret;
  const theirs = transfer.player?.name && !(isOurs && ours?.name) ? transfer.player : undefined;
  // A player who has left here returns only by a choice of their own.
  const [becoming, setBecoming] = useState(!ours?.name && !isOurs);
  const [question, setQuestion] = useState<Question>();
  const { bests, dailies = {} } = transfer.progress;
  const takeIn = (taken: readonly string[]): void => {
    for (const slot of taken) putGame(online.device, slot, transfer.games[slot]);
    online.receive(transfer, becoming ? theirs : undefined);
    if (!online.community.options.session.game.outcome) kit.showBoard();
    else kit.back();
    kit.notices.show({ text: t`Progress added.`, tone: 'news' });
  };
  // Nothing changes until every clash is settled.
  const settle = (next: Question): void => (next.clashes.length ? setQuestion(next) : takeIn(next.taken));
  if (question) {
    const [clash, ...clashes] = question.clashes;
    const { taken } = question;
    return (
      <ClashDialog
        key={clash.slot}
        community={online.community}
        clash={clash}
        onChoose={(side) => settle({ clashes, taken: side === 'theirs' ? [...taken, clash.slot] : taken })}
        onClose={() => setQuestion(undefined)}
      />
    );
  }
  const add = (): void => settle({ clashes: findClashes(online.device, transfer.games), taken: [] });
  const count = (things: object): string => formatNumber(Object.keys(things).length);
  const finished = Object.keys(bests).filter(
    (id) => ![unfinishedId(''), rankableId('')].some((ending) => id.endsWith(ending)),
  );
  // The isolates keep a name in a right-to-left script from reordering the words round it.
  const name = `\u2068${theirs?.name}\u2069`;
  return (
    <Dialog title={t`Add Progress?`} class="arrival">
      <Figures
        of={{ [t`Bests`]: count(finished), [t`Dailies`]: count(dailies), [t`Unfinished`]: count(transfer.games) }}
      />
      <p class="aside">{t`Your better results and furthest games are kept.`}</p>
      {theirs && <Switch label={t`Be ranked as ${name}`} on={becoming} onChange={setBecoming} />}
      <div class="actions">
        <Button label={t`Cancel`} onPress={() => kit.back()} />
        <Button look="primary" icon="plus" label={t`Add`} onPress={add} />
      </div>
    </Dialog>
  );
}
