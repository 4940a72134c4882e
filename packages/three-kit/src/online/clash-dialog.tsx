import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dateOf } from '../play/daily';
import { SLOT_PREFIX } from '../play/saved-games';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { Clash } from './arriving-games';
import type { CommunityBase } from './community-base';
import { dailyRankings } from './daily-rankings';

type Side = 'ours' | 'theirs';

interface ClashDialogProps {
  readonly community: CommunityBase;
  readonly clash: Clash;
  readonly onChoose: (side: Side) => void;
  readonly onClose: () => void;
}

function nameOfDeal(community: CommunityBase, id: string): string | undefined {
  const { rankings = [], catalogue } = community.options;
  const date = dateOf(id);
  const ranking = (date ? dailyRankings(community, [date]) : rankings).find((each) => each.id === id);
  const number = (catalogue.campaign?.indexOf(id) ?? -1) + 1;
  return ranking?.name ?? (number ? t`Level ${number}` : undefined);
}

/** Asks which of two devices' games of one deal is to stay. */
export function ClashDialog({ community, clash, onChoose, onClose }: ClashDialogProps): VNode {
  const id = clash.slot.slice(SLOT_PREFIX.length).replace(/@\d+$/, '');
  const name = nameOfDeal(community, id);
  const movesOf = (side: Side): number => clash[side].record.moves.length;
  const further = movesOf('theirs') > movesOf('ours') ? 'theirs' : 'ours';
  const choice = (side: Side, label: string): VNode => {
    const rank = community.options.session.rules.rankOf(clash[side].state);
    const [score, moves] = [community.inWords(rank.score, id), movesOf(side)];
    // Where a lower score is better, it already counts the moves.
    const summary =
      rank.better === 'lower'
        ? score
        : plural(moves, { one: `${score} after # move`, other: `${score} after # moves` });
    return (
      <Button look={side === further ? 'primary' : 'plain'} label={label} onPress={() => onChoose(side)}>
        <small>{summary}</small>
      </Button>
    );
  };
  return (
    <Dialog title={t`Which Game?`} class="clash" onClose={onClose}>
      <p class="aside">
        {name && <b>{name}</b>}
        {t`Each device has a different game under way. Only the one that you choose stays on this device.`}
      </p>
      <div class="actions">
        {choice('ours', t`This Device’s`)}
        {choice('theirs', t`The Other Device’s`)}
      </div>
    </Dialog>
  );
}
