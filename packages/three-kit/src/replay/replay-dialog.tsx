import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { Dialog } from '../ui/dialog';
import { ReplayControls } from './replay-controls';
import type { ReplayPlayer } from './replay-player';

export function ReplayDialog({ player }: { player: ReplayPlayer }): VNode {
  const kit = useKit();
  return (
    <Dialog title={t`Replay`} class="replay">
      <ReplayControls player={player} name={player.replay.name ?? t`Replay`}>
        <Button look="round" icon="share" label={t`Share`} onPress={() => kit.show('share-replay')} />
      </ReplayControls>
    </Dialog>
  );
}
